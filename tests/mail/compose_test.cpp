#include "mail/compose.hpp"

#include <gmock/gmock.h>

#include "correspondence.hpp"

namespace fleetpost {
namespace {

using testing::HasSubstr;
using testing::Not;

Outgoing reply() {
  return {.from = kAlice,
          .to = {"Tennant, Böb", "bob@example.org"},
          .subject = "Re: Schlacht — Runde 2",
          .in_reply_to = "2@x",
          .references = {"1@x"},
          .date = std::chrono::sys_days{std::chrono::year{2026} / 3 / 3},
          .text = kDraft};
}

TEST(Compose, AReplyHasExactlyOneRe) {
  for (const auto* subject :
       {"Battleship", "Re: Battleship", "RE: re:AW: Battleship", "Re[2]: Battleship",
        "Re : Fwd: Battleship", "[EXTERNAL] RE: Battleship", "回复:Battleship", "Battleship\r\n"}) {
    EXPECT_EQ(reply_subject(subject), "Re: Battleship") << subject;
  }
  EXPECT_EQ(reply_subject("Rematch: game 2"), "Re: Rematch: game 2");
  EXPECT_EQ(reply_subject(""), "Re:");
}

TEST(Compose, WhatIsWrittenReadsBack) {
  auto outgoing = reply();
  const auto rest = "\n.\nspace \nprintf '" + repeated("0123456789 ", 100) + "' | sha256sum\n";
  outgoing.html = "<pre>" + outgoing.text + "From here — &lt;b&gt;&amp;" + rest + "</pre>";
  outgoing.text += "From here — <b>&" + rest;
  const auto bytes = compose(outgoing);
  const auto letter = read_letters(bytes).back();
  EXPECT_EQ(letter.from, outgoing.from);
  EXPECT_THAT(letter.to, testing::ElementsAre(outgoing.to));
  EXPECT_EQ(letter.subject, outgoing.subject);
  EXPECT_EQ(letter.date, outgoing.date);
  EXPECT_THAT(letter.references, testing::ElementsAre("1@x", "2@x"));
  EXPECT_THAT(letter.verbatim, testing::ElementsAre(outgoing.text, outgoing.text))
      << "plain and HTML";
  for (const auto line : split(bytes, '\n')) {
    EXPECT_LE(line.size(), 78) << line;
    EXPECT_TRUE(std::ranges::all_of(line, [](char c) {
      return c == '\t' || (c >= ' ' && c <= '~');
    })) << line;
  }
}

TEST(Compose, TheBytesDependOnlyOnTheInput) {
  auto other = reply();
  other.text = kFirstDraft;
  EXPECT_EQ(compose(reply()), compose(reply()));
  EXPECT_NE(read_letters(compose(reply())).back().message_id,
            read_letters(compose(other)).back().message_id);
}

TEST(Compose, TheMessageIdIsKnownBeforehandHoweverItIsSent) {
  auto other = reply();
  other.html = "<p>Hello</p>";
  other.unattended = true;
  EXPECT_EQ(read_letters(compose(other)).back().message_id, message_id(reply()));
  EXPECT_EQ(read_letters(compose(other)).back().kind, Letter::Kind::automatic);
  EXPECT_EQ(read_letters(compose(reply())).back().kind, Letter::Kind::ordinary);
}

TEST(Compose, TextThatFitsLatin1IsUtf8AsItSays) {
  EXPECT_THAT(compose({.to = kBob, .text = "5×5, café"}),
              testing::AllOf(HasSubstr("charset=utf-8"), HasSubstr("5=C3=975, caf=C3=A9")));
}

TEST(Compose, NoLineIsALoneDotAndTheIdIsAscii) {
  const Outgoing outgoing{.from = {.email = "a@bücher.example"}, .text = "Hm\n.\n.\nok\n"};
  EXPECT_THAT(compose(outgoing), Not(HasSubstr("\n.\n")));
  EXPECT_EQ(read_letters(compose(outgoing)).back().text, outgoing.text);
  EXPECT_THAT(message_id(outgoing), Not(HasSubstr("ü")));
}

TEST(Compose, WithoutHtmlItIsPlainText) {
  EXPECT_THAT(compose(reply()), Not(HasSubstr("multipart")));
  EXPECT_EQ(read_letters(compose(reply())).back().text, kDraft);
}

TEST(Compose, FieldsThatAreUnknownAreLeftOut) {
  const auto bytes = compose({.to = kBob, .subject = "Battleship", .text = kDraft});
  for (const auto* field : {"From:", "In-Reply-To:", "References:"})
    EXPECT_THAT(bytes, Not(HasSubstr(field)));
}

TEST(Compose, NoValueCanAddAFieldOrARecipient) {
  for (const std::string extra :
       {"\r\nBcc: eve@example.org", "=?utf-8?q?=0ABcc:_eve@example.org?="}) {
    auto outgoing = reply();
    for (auto* value : {&outgoing.from.name, &outgoing.from.email, &outgoing.to.name,
                        &outgoing.subject, &outgoing.in_reply_to, outgoing.references.data()}) {
      *value += extra;
    }
    EXPECT_THAT(compose(outgoing), Not(HasSubstr("\nBcc")));
  }
  EXPECT_THAT(compose({.to = {"", "bob@example.org,eve@example.org"}}), Not(HasSubstr("eve@")));
}

TEST(Compose, ALongThreadKeepsItsFirstAndLatestReferences) {
  auto outgoing = reply();
  outgoing.references.resize(200, "more@x");
  const auto references = read_letters(compose(outgoing)).back().references;
  ASSERT_EQ(references.size(), 20);
  EXPECT_EQ(references.front(), "1@x");
  EXPECT_EQ(references.back(), "2@x");
}

}  // namespace
}  // namespace fleetpost
