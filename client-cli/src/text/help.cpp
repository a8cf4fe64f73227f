#include "sebaris/cli/text/help.hpp"

#include <array>

#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/phrases/families.hpp"
#include "sebaris/cli/phrases/help.hpp"

namespace sebaris::cli {
namespace {

struct Passage {
    std::string heading;
    std::string text;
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
        case Topic::controls: break;
    }
    return controls_passages();
}

}  // namespace

Names names_of(Topic /*unused*/) {
    static constexpr auto names =
        std::to_array<std::string_view>({"rules", "tips", "faq", "controls"});
    return names;
}

std::string title_of(Topic topic) {
    switch (topic) {
        case Topic::rules: return phrase::help_how_to_play();
        case Topic::tips: return phrase::help_tips();
        case Topic::faq: return phrase::help_faq();
        case Topic::controls: break;
    }
    return phrase::topic_controls();
}

Lines help_on(Topic topic) {
    Lines lines;
    for (const auto& [heading, text] : passages_on(topic)) {
        if (!lines.empty()) lines.emplace_back();
        lines.push_back({heading, Tone::heading});
        lines.push_back({text});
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
