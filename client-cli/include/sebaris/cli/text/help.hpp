// The built-in help.
#pragma once

#include <array>

#include "sebaris/cli/text/plain.hpp"
#include "sebaris/rules/names.hpp"

namespace sebaris::cli {

enum class Topic : std::uint8_t { rules, tips, faq, controls };
Names names_of(Topic);

inline constexpr std::array all_topics{Topic::rules, Topic::tips, Topic::faq, Topic::controls};

std::string title_of(Topic topic);
/// Whole paragraphs, for the caller to wrap.
Lines help_on(Topic topic);

}  // namespace sebaris::cli
