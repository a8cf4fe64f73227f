#include "sebaris/cli/text/help.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/phrases/families.hpp"
#include "sebaris/cli/phrases/help.hpp"
#include "sebaris/cli/phrases/openings.hpp"
#include "sebaris/cli/text/openings.hpp"

namespace sebaris::cli {
namespace {

struct Passage {
    std::string heading;
    std::string text;
    /// Rows that are printed as they are.
    std::vector<std::string> figure;
};

using Passages = std::vector<Passage>;

Passages rules_passages() {
    return {
        {phrase::rules_game_heading(), phrase::rules_game_text()},
        {phrase::rules_winning_heading(), phrase::rules_winning_text()},
        {phrase::rules_computer_heading(), phrase::rules_computer_text()},
        {phrase::rules_two_players_heading(), phrase::rules_two_players_text()},
        {phrase::rules_renju_heading(), phrase::rules_renju_text()},
    };
}

Passages faq_passages() {
    return {
        {phrase::faq_six_heading(), phrase::faq_six_text()},
        {phrase::faq_swap2_heading(), phrase::faq_swap2_text()},
        {phrase::faq_offline_heading(), phrase::faq_offline_text()},
        {phrase::faq_no_points_heading(), phrase::faq_no_points_text()},
        {phrase::faq_account_heading(), phrase::faq_account_text()},
        {phrase::faq_rating_heading(), phrase::faq_rating_text()},
        {phrase::faq_renju_heading(), phrase::faq_renju_text()},
        {phrase::faq_privacy_heading(), phrase::faq_privacy_text()},
    };
}

Passages controls_passages() {
    return {
        {phrase::controls_placing_heading(), phrase::controls_placing_text()},
        {phrase::controls_any_game_heading(), phrase::controls_any_game_text()},
        {phrase::controls_device_heading(), phrase::controls_device_text()},
        {phrase::controls_learning_heading(), phrase::controls_learning_text()},
        {phrase::controls_online_heading(), phrase::controls_online_text()},
    };
}

/// The direct openings beside the indirect ones.
std::vector<std::string> table_of_named_openings() {
    const auto all = named_openings();
    const std::size_t half = all.size() / 2;

    std::vector<Row> rows(half);
    for (std::size_t index = 0; index < all.size(); ++index) {
        const NamedOpening& each = all[index];
        Row& row = rows[index % half];
        row.insert(row.end(), {std::string(each.code), label(each), std::string(each.moves)});
    }

    std::vector<std::string> texts;
    std::ranges::transform(tabulated(rows, "llllll"), std::back_inserter(texts), &Line::text);
    return texts;
}

Passages opening_passages() {
    return {
        {phrase::why_openings_heading(), phrase::why_openings_text()},
        {phrase::opening_taraguchi10(),
         phrase::taraguchi_text(),
         {
             "   d e f g h i j k l",
             "12 5 5 5 5 5 5 5 5 5",
             "11 5 4 4 4 4 4 4 4 5",
             "10 5 4 3 3 3 3 3 4 5",
             " 9 5 4 3 2 2 2 3 4 5",
             " 8 5 4 3 2 1 2 3 4 5",
             " 7 5 4 3 2 2 2 3 4 5",
             " 6 5 4 3 3 3 3 3 4 5",
             " 5 5 4 4 4 4 4 4 4 5",
             " 4 5 5 5 5 5 5 5 5 5",
         }},
        {phrase::opening_soosyrv8(),
         phrase::soosyrv_text(),
         {
             "   f g h i j",
             "10 3 3 3 3 3",
             " 9 3 2 2 2 3",
             " 8 3 2 1 2 3",
             " 7 3 2 2 2 3",
             " 6 3 3 3 3 3",
         }},
        {phrase::symmetry_heading(),
         phrase::symmetry_text(),
         {
             "   f g h i j",
             " 9 . . O . .",
             " 8 . ? X = .",
             " 7 . = X = .",
             " 6 . . O . .",
         }},
        {phrase::opening_controls_heading(), phrase::opening_controls_text()},
        {phrase::named_openings_heading(), phrase::named_openings_text(),
         table_of_named_openings()},
    };
}

Passages tip_passages() {
    Passages passages;
    for (const learn::Tip tip : values_of<learn::Tip>()) {
        passages.push_back({numbered_title_of(tip), phrase::for_advice(name_of(tip))});
    }
    return passages;
}

Passages passages_on(Topic topic) {
    switch (topic) {
        case Topic::rules: return rules_passages();
        case Topic::tips: return tip_passages();
        case Topic::faq: return faq_passages();
        case Topic::openings: return opening_passages();
        case Topic::controls: break;
    }
    return controls_passages();
}

}  // namespace

Names names_of(Topic /*unused*/) {
    static constexpr auto names =
        std::to_array<std::string_view>({"rules", "tips", "faq", "controls", "openings"});
    return names;
}

std::string title_of(Topic topic) {
    switch (topic) {
        case Topic::rules: return phrase::help_how_to_play();
        case Topic::tips: return phrase::help_tips();
        case Topic::faq: return phrase::help_faq();
        case Topic::openings: return phrase::topic_openings();
        case Topic::controls: break;
    }
    return phrase::topic_controls();
}

Topic topic_for(const Game& game) {
    const bool is_in_renju_opening =
        game.due().in_opening() && traits_of(game.variant().opening).only_rule;
    return is_in_renju_opening ? Topic::openings : Topic::controls;
}

Lines help_on(Topic topic) {
    Lines lines;
    for (const auto& [heading, text, figure] : passages_on(topic)) {
        if (!lines.empty()) lines.emplace_back();
        lines.push_back({heading, Tone::heading});
        lines.push_back({text});
        if (!figure.empty()) lines.emplace_back();
        for (const std::string& row : figure) {
            lines.push_back({"  " + row});
        }
    }
    return lines;
}

std::string title_of(learn::Tip tip) {
    return phrase::for_tip(name_of(tip));
}

std::string numbered_title_of(learn::Tip tip) {
    return phrase::numbered_tip({.number = static_cast<int>(tip) + 1, .title = title_of(tip)});
}

}  // namespace sebaris::cli
