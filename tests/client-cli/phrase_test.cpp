#include <gmock/gmock.h>
#include <unicode/errorcode.h>
#include <unicode/msgfmt.h>

#include "sebaris/cli/phrases/families.hpp"
#include "sebaris/cli/phrases/game.hpp"
#include "sebaris/cli/phrases/learning.hpp"
#include "sebaris/cli/phrases/reports.hpp"
#include "sebaris/cli/phrases/usage.hpp"
#include "sebaris/cli/text/catalogue.hpp"
#include "sebaris/cli/text/openings.hpp"
#include "sebaris/cli/text/verbs.hpp"
#include "sebaris/learn/analysis.hpp"
#include "sebaris/learn/lessons.hpp"
#include "sebaris/learn/puzzles.hpp"
#include "sebaris/learn/review.hpp"
#include "sebaris/records/problem.hpp"

#include "speaking.hpp"

namespace sebaris::cli {
namespace {

Language malay() {
    return from_name<Language>("ms").value();
}

TEST(Phrase, FollowsTheLanguageAndLeavesFillingsAlone) {
    EXPECT_EQ(phrase::plays({.player = "{}", .point = "h8"}), "{} plays h8.");
    EXPECT_EQ(phrase::plays({.player = "'{point}' # ''", .point = "h8"}),
              "'{point}' # '' plays h8.");

    const Speaking speaking(malay());
    EXPECT_EQ(phrase::plays({.player = "{}", .point = "h8"}), "{} meletakkan batu di h8.");
}

TEST(Phrase, ChoosesAPluralByTheLanguagesRules) {
    EXPECT_EQ(phrase::total_points({.name = "ana", .points = 1}), "ana: 1 point");
    EXPECT_EQ(phrase::total_points({.name = "ana", .points = 0}), "ana: 0 points");

    const Speaking speaking(malay());
    EXPECT_EQ(phrase::total_points({.name = "ana", .points = 1}), "ana: 1 mata");
}

TEST(Phrase, WritesNumbersInPlainDigits) {
    EXPECT_EQ(phrase::total_points({.name = "ana", .points = 12'300}), "ana: 12300 points");
    EXPECT_EQ(phrase::number_between({.least = -1, .most = INT64_MAX}),
              "a whole number from -1 to 9223372036854775807");

    const Speaking speaking(malay());
    EXPECT_EQ(phrase::total_points({.name = "ana", .points = 12'300}), "ana: 12300 mata");
}

TEST(Phrase, KeepsAnApostropheAfterABlank) {
    EXPECT_EQ(phrase::chance_fell({.color = "Black", .before = 60, .after = 20, .better = "h8"}),
              "Black's chance fell from about 60% to 20%. h8 was better.");
}

TEST(Phrase, OfAnUnknownMemberIsItsName) {
    EXPECT_EQ(phrase::for_ending("earthquake"), "earthquake");
}

TEST(Languages, AreNamedInTheirOwnWordsAndInTheCurrentOnes) {
    EXPECT_EQ(own_name_of(malay()), "Bahasa Melayu");
    EXPECT_THAT(list_languages(), ::testing::ContainsRegex("^English.* Malay"));

    const Speaking speaking(malay());
    EXPECT_THAT(list_languages(), ::testing::ContainsRegex("^Inggeris.* Melayu"));
}

TEST(Catalogue, HoldsOnlyPatternsThatIcuReads) {
    for (const auto& [code, entries] : catalogue()) {
        EXPECT_TRUE(std::ranges::is_sorted(entries, {}, &CatalogueEntry::key)) << code;

        for (const auto& [key, pattern] : entries) {
            icu::ErrorCode error;
            const icu::MessageFormat message(icu::UnicodeString::fromUTF8(pattern), error);
            EXPECT_STREQ(error.errorName(), "U_ZERO_ERROR") << code << ": " << key;
        }
    }
}

std::vector<std::string_view> members_of(const std::string& family) {
    std::vector<std::string_view> members;
    for (const auto& [key, pattern] : catalogue().front().entries) {
        if (key.starts_with(family + ".")) members.push_back(key.substr(family.size() + 1));
    }
    return members;
}

TEST(Catalogue, HasAPhraseForEachValueThatIsShownAndForNoOther) {
    const std::initializer_list<std::pair<std::string, Names>> families{
        {"advice", names_of(learn::Tip{})},  {"cause", names_of(records::Cause{})},
        {"chosen", names_of(Choice{})},      {"exercise", names_of(learn::Exercise{})},
        {"hint", names_of(learn::Reason{})}, {"lapse", names_of(learn::Lapse{})},
        {"level", names_of(Level{})},        {"moral", names_of(learn::Exercise{})},
        {"opening", names_of(Opening{})},    {"rule", names_of(Rule{})},
        {"shape", names_of(learn::Shape{})}, {"tip", names_of(learn::Tip{})},
        {"verb", names_of(Verb{})},
    };
    for (const auto& [family, names] : families) {
        EXPECT_THAT(members_of(family), ::testing::UnorderedElementsAreArray(names)) << family;
    }

    EXPECT_THAT(members_of("verb"), ::testing::IsSupersetOf(names_of(Choice{})));
    EXPECT_THAT(members_of("grade"), ::testing::SizeIs(learn::highest_grade));
    EXPECT_THAT(members_of("ending"), ::testing::IsSupersetOf(names_of(Finish{})));
    EXPECT_THAT(members_of("error"), ::testing::IsSupersetOf(names_of(Illegal{})));
}

TEST(Catalogue, HasEachNamedOpeningAsTheRulesSpellIt) {
    EXPECT_THAT(members_of("openingName"), ::testing::SizeIs(named_openings().size()));
    for (const NamedOpening& opening : named_openings()) {
        EXPECT_EQ(label(opening), opening.name);
    }
}

/// Each choice, and one of every other kind of action. Stones go in a line from the centre.
std::vector<GameAction> ways_on_from(const Game& game) {
    const Due& due = game.due();
    std::vector<GameAction> ways(due.choices.begin(), due.choices.end());
    if (due.most_declared > 0) ways.emplace_back(Declaration{2});
    if (due.is_pick()) return {Move(game.decisions().proposed.front())};
    if (due.is_opening_stone()) return {Move(*Point::at(7, 7 + static_cast<int>(game.ply())))};

    Proposal proposal;
    for (int row = 0; row < due.proposals; ++row) {
        proposal.points.push_back(*Point::at(0, row));
    }
    if (due.proposals > 0) ways.emplace_back(proposal);
    return ways;
}

void expect_prompts_from(const Game& game) {
    if (!game.due().in_opening()) return;

    EXPECT_THAT(opening_task(game, "ana", 0), ::testing::Optional(::testing::StartsWith("ana: ")));
    for (const GameAction& action : ways_on_from(game)) {
        Game next = game;
        ASSERT_TRUE(next.act(action));
        expect_prompts_from(next);
    }
}

TEST(Catalogue, HasAPromptForEachStepOfEachOpening) {
    for (const Opening opening : values_of<Opening>()) {
        const Rule rule = traits_of(opening).only_rule.value_or(Rule::freestyle);
        expect_prompts_from(Game({.rule = rule, .opening = opening}));
    }
}

}  // namespace
}  // namespace sebaris::cli
