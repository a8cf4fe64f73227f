// The built-in help.
#pragma once

#include "sebaris/cli/text/plain.hpp"
#include "sebaris/learn/lessons.hpp"
#include "sebaris/rules/game.hpp"

namespace sebaris::cli {

enum class Topic : std::uint8_t { rules, tips, faq, controls, openings };
Names names_of(Topic);

std::string title_of(Topic topic);
/// Whole paragraphs, for the caller to wrap.
Lines help_on(Topic topic);
/// What `help` means at the board: the controls, or during one of Renju's openings its rules.
Topic topic_for(const Game& game);

std::string title_of(learn::Tip tip);
/// `1. Start near the centre`.
std::string numbered_title_of(learn::Tip tip);

}  // namespace sebaris::cli
