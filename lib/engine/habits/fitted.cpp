// Printed by `fleetpost-arena fit-habits`; see docs/internals/engine.md.

#include "engine/habits/habits.hpp"

namespace fleetpost::habits {
namespace {

// clang-format off
constexpr std::array kPooledAgentHabit{
  FittedHabit{1.000, {
    "trpnlm.... nomhggikll qsstopo... pomklqqqos sruvsror.. rrnmrmqnrr vqrrqtptq. qssmnssntx",
    "qztrrp.... psnjiimrro rwvxvtq... uxqnnotvwu qxywxyup.. uwsronqpqq pswutvrpr. sqontoopst",
    "oqronk.... qspkjjknqo qspstql... tyxpoosxxv qrtqsrqq.. vtspooqtur mprtrrttm. tspoopprus",
    "jmlnni.... molkkklpqj kllmmlo... uvronqtzwu qoonqpqm.. wuttrqrwwt kmnqpttol. qrqrssprsq",
    "jlloki.... nnkjiikpml kmmmmln... tusroouwxs ptttuuuq.. vywwsqrxws msotxvqol. usrwxzutws",
    "jllmki.... mojimiikmn kmmnmkj... rronmnrqtn sstuvttm.. wxwupqqxwq spptyvqpm. qrtusqusus",
    "nommlj.... .......... lrnmmlk... pmllllqnoo qpruutpm.. rtqprrosvr otppqtsts. sqptppquwp",
    "orqqpo.... .......... oqsppom... .......... ttwwxwsq.. ssouromrsq trsrrsvvr. wpoooutvxv",
    "otuupn.... .......... rxtquqp... .......... suxyzzvr.. .......... ywyvtxzxy. tnrrmmmouw",
    "nnonmn.... .......... ppnpmpp... .......... prrtqpqp.. .......... vsussqvwx. ..........",
  }},
};

constexpr std::array kAgentHabits{
  FittedHabit{0.250, {
    "jnkgdb.... abbcccfiig pllifef... efghjksnji lmpmjiif.. fhiktlnlqr voqqnlmsh. fhhikkmmsx",
    "pztmie.... bddeeehnof mrtokhf... ijjkkloplh nrvspmkg.. iklmnmpnnk orvvspmjg. hijknnpotp",
    "koqlif.... fgghhhjnle jmnljhg... qmmmnorvrj morpoonr.. loopoorrqj lorsqqokh. klmnpprqus",
    "immrjf.... hjkkkjmple fhhhfdb... okklmptzwo rllklljj.. onnqmmpwuk illmooqkh. llmnuopsrm",
    "ilmmjf.... jjjjhhlskd ghiigdb... snnsmnuuuk kqrmnnmi.. rxwxonpvqj kunoxvpli. toppxxsusm",
    "hklljg.... iihgfeikhd giijhdb... kqllkkromg ktunooli.. uxvwolorri knnoxvpmj. pqvppopsql",
    "hjklki.... .......... hiiihfd... jjjhhiqkig lnnuutnk.. opnnkilnmi nnnnpponm. qppoonpqom",
    "mmnosq.... .......... lnllkjh... .......... rvprwusm.. rlkjggikqi uqqpqrrqq. zqpmlknnpv",
    "kkkllj.... .......... klllmkk... .......... tsryzzsn.. .......... xqxqrvsux. omtkihijkq",
    "ddefgi.... .......... eeefghi... .......... jjkqnnll.. .......... lklklnuqx. ..........",
  }},
  FittedHabit{0.186, {
    "jmrmjh.... mlhjlllmpr fikjife... llhhkkklnl inuwtnjg.. mkhhijiikj ehkmmkjqg. gggjnutljh",
    "nppunj.... nnijlnnpws immllif... vpkklntqyt lvyvyvnj.. vslrlkkmpn gknoonlkg. lljmvomlnl",
    "vqxomi.... onjlmooqwu ilkjjhe... owkklnovwu joroonlh.. wqlllmmprp gklmmkjjg. onkmmomorp",
    "lmmkjh.... mmjklnouwo figggfd... nnikkmnoqu gklllkjh.. zunmrnntru fhghjiijh. polnntoprq",
    "kmllki.... llhhjlmnol fjhhhfe... kliikloovm fikqlkkh.. vuqmtnovqo fhgillklj. vpoyqzvqrp",
    "konool.... iiffgilllj hljkkih... iighiknnnj filtonnk.. vsnlnnopol fijmwvopn. nmknmpwpqn",
    "mqppon.... .......... jtlllkl... fgffgilljh fjlmstol.. rnlklmonlj fiklntovu. llkmmpqvol",
    "nwrqnm.... .......... lqtnlkl... .......... imppoonl.. jrjiiikkhg gloppppwn. hiiklovums",
    "ryzzqo.... .......... pzqpoml... .......... lpuwspol.. .......... inrsrqqun. eggghjlkhi",
    "mtsunr.... .......... rsnmkkl... .......... jmooonsm.. .......... hmpvppuxs. ..........",
  }},
  FittedHabit{0.160, {
    "yuttmk.... rtvokjkkid ntpwopq... tnlheegffc orqvqtmk.. nnnkjktmrh wqpoqnlki. tnlihggfec",
    "srrrom.... tzvqmklmkg nquzwol... nppkhghihe psswswor.. orwnklmnli opqqrqnns. vqoljiihgd",
    "omnonl.... xzrpnlmomi tmnpvrk... otymjhikki vpnooomk.. orqnllntpq lnllnonul. oqoljhijif",
    "jjkmtk.... svpomllonk kjjmnkh... upokjijmmq nmklmnki.. qspmlssxxn jkjklllli. prplljjmli",
    "jjlnmk.... mtonllloom jjjmmkh... moumkjkmnr uonnwusj.. npnlmrpyqm jllnnmlki. oqonvllnnl",
    "llnomk.... jslmmmlnpu kklnljh... ilmkkjknul upoootmi.. loumnsowwn loowyomkj. moouumloot",
    "tmnmll.... .......... llkkkji... gijjkkiklk uqqtnmkj.. kmmmnnntts nwonnlkkm. imlmmnlnum",
    "nmnmno.... .......... klklmmk... .......... npvvonnr.. rkkmumlunm ooonmllmp. hjkmoxnlnm",
    "oonoqu.... .......... lmmmupo... .......... ouzvsutp.. .......... wtuonnoqz. fgjummjjmu",
    "smlmuo.... .......... jkjjmsr... .......... ropvnnnn.. .......... townmmtow. ..........",
  }},
  FittedHabit{0.157, {
    "ikotuv.... uvniikjlnn ghikmom... mplilumtot ijjlpqrw.. vplhhjijln skklnvpum. mvlhhijmpx",
    "mpyxyx.... ytpkkkjlml hlmptwo... uypmlmlnmm kupprzyq.. qunjklklns lnvpqrrpl. npkhikkmou",
    "lprtup.... qsxmmmklol gkmvnnl... uzqnmljlmk jnootqpm.. utokllkmom jmovqpnmi. qsnjkljknn",
    "koooon.... oqpmmlkmpm fikllms... vwtmlkiknk imnnnonl.. usolrlknqs ilntomlkh. qsoklmjknl",
    "lpqvpn.... momlmkjnpm filmmml... ovonljjmol jnptqvss.. pqnkllmtzv jmowyunli. prontwnnwn",
    "loopnm.... nnlmukjlon fijkllj... sommlijmom jnpuuotl.. npmmlmoyxp immnomljh. npnunnlovn",
    "lunpnl.... .......... gijjkjh... rmjiighkot jnssnmlj.. mmkkljlqxs imnmlkjif. mnnvnllown",
    "mpqxqn.... .......... jlnnnlj... .......... lqxvtnnl.. mkihhhjntu kpqonmljg. nlkmkiimpp",
    "ouxzwp.... .......... moupomk... .......... mqquwpvs.. .......... nyzqpomlh. wnkjhghlow",
    "lmsons.... .......... jklskii... .......... lunnnkmr.. .......... roommkjjg. ..........",
  }},
  FittedHabit{0.135, {
    "zwwnkh.... dhigfhknnn qvqokii... hjmkjlnppw xtrpmkii.. hikjiijjkl nrsqomjkt. eghggggghh",
    "sxqtli.... gjmkikrwqt qzrpmkh... lnqnmpuzrt rxspomki.. impnlmsnnn mqsqoolkl. gikjiijklm",
    "stomlj.... hlnmkjlpqt munljjh... roxnlloryy lonlllmi.. kotolknpqp hlnmlotmj. giljiiloon",
    "momlml.... immlkjknpn imljllk... lopnlkmpru hkkjlnum.. muwwrlrnqp fikkmwvok. ilnljiknrq",
    "kmkkml.... jlljijjmpn hkkjkls... tvpnllmprx hjsklnxn.. oxwvnlkmpo fhjiktnnj. jmnmskjmwu",
    "ikkkki.... iiiijkjmqn hiiijjj... sonllllnvo iijkmuok.. uvvpnmklpn hhhiillkh. monlkijmqo",
    "monmli.... .......... kllllki... kkkikkkmqn lkmnspok.. noonuvmmqn lkkmlmmkg. snmklklovp",
    "prwpol.... .......... nopoool... .......... vopvyzql.. rlkjlrkkon pnnqoppmh. kjihjlmpzv",
    "pyqoom.... .......... oppoopm... .......... ontvwxql.. .......... xpoxqwxtl. gfeegikntv",
    "mmskjj.... .......... mkkkjkj... .......... mklmmnli.. .......... xolntnnsj. ..........",
  }},
  FittedHabit{0.111, {
    "uolijg.... rmkhgfgjmm mpwmjjj... jlkiighjmn kppnlljf.. luomukijnt gknmkkhfc. ilukiggjum",
    "pzsnwm.... kkjhhhjsou txutnnu... lnmkjjmntx musqpvok.. ozpmmkkmpp imppovmkf. lmmjiggjnu",
    "mpmkmi.... jlkjjgimnm lonljkk... lpumllupww kopnnnmi.. nqnmlkntxr gilkjljhe. unlljhikop",
    "jljikg.... lljjihjnnl jkjihgg... myollkmvpn knnmtlli.. mnlkjilnqv ghihhigge. kkkskhiloo",
    "kllkkh.... tnlkhginos lmljjhg... lolkkkozvm oxvuwonj.. vtnsrktoon kkkjjjjjf. kmkksijlml",
    "lkkllj.... tsmmigimnj lkjkkjh... lnkkjilpnj vposypvm.. opmnlkmqqu umjikkmli. kkjjkhjmmk",
    "lkkjki.... .......... kjjjkkh... jljlihimmh mmmnpuok.. sxppmjknok kjihjmtnk. kliihfilli",
    "smnmnl.... .......... llkknnl... .......... kntsuqpn.. nvpyolkmoi hkkjloupm. jljjhgjtnh",
    "mlunoo.... .......... umlnwqo... .......... knooqvrp.. .......... imklnvzxv. fhhigfimvk",
    "tlkiii.... .......... lkjilkj... .......... knvmlmlk.. .......... juljjlnmk. ..........",
  }},
};

constexpr std::array kOwnHabit{
  FittedHabit{1.000, {
    "zuuuuz.... zsttuttusz zuuuuuz... ztuuuuuutz zuuuuuuz.. zuvuvvuvuz zxxwwxwwz. zwwxxxxwxz",
    "roopnr.... uorqrrqrnu soqoqpt... upsrrrrspu uqrrrsqu.. uqtsssstqu wuuuvvvuw. wuuvvvvuuw",
    "tsssru.... upsrssqspu vttstsv... urtttsstqu vtutuutv.. usuttttusv wuvuvuuvx. wuvvvvvvvw",
    "tqqrqs.... uosrssrsou ursrsru... upsrssrspu vsttttsv.. urtsttttqu xvuuvvuuw. wvuvuvvuvw",
    "urrsru.... umrqrrprou uststru... urtsttstru vttttusv.. urttttstru xvvvuvvvx. wvuvvvvvvw",
    "trsrru.... zrttuuttrz uststru... upsqrsrspu vstttttv.. uruttutusu xvvvvvuvx. wvuuvvvuvw",
    "tpqrpt.... .......... urtrsru... ztuuvuuutz usttttru.. uqtsttssqu wvvuvvvvw. wvvvvuvvvw",
    "urssru.... .......... vttttsu... .......... vtuttttv.. ztvvvvuvuz xvvvvuuuw. xvuuvvuuvw",
    "rnopos.... .......... tpqorps... .......... urrrrsrt.. .......... wuvvuuvuw. zwxxxxwxxz",
    "zuuuuz.... .......... zuuuuuz... .......... zuuuuuuz.. .......... zwwxwwwwz. ..........",
  }},
};

constexpr std::array<std::string_view, FittedHabit::kSide> kAgentOpening{
    "1120512121",
    "1523332322",
    "1181545421",
    "1318153421",
    "4342825352",
    "1427291433",
    "2252519232",
    "2233250621",
    "2332523251",
    "1101121011",
};
// clang-format on

}  // namespace

std::span<const FittedHabit> agent_habits() { return kAgentHabits; }
const FittedHabit& pooled_agent_habit() { return kPooledAgentHabit.front(); }
const FittedHabit& own_habit() { return kOwnHabit.front(); }
const std::array<std::string_view, FittedHabit::kSide>& agent_opening() { return kAgentOpening; }

}  // namespace fleetpost::habits
