#include "sebaris/cli/text/help.hpp"

#include "sebaris/cli/phrases/help.hpp"

namespace sebaris::cli {

Names names_of(Topic /*unused*/) {
    static constexpr auto names =
        std::to_array<std::string_view>({"rules", "tips", "faq", "controls"});
    return names;
}

std::string title_of(Topic topic) {
    return phrase::topics.at(static_cast<std::size_t>(topic)).title();
}

Lines help_on(Topic topic) {
    Lines lines;
    for (const auto& [heading, text] :
         phrase::topics.at(static_cast<std::size_t>(topic)).passages) {
        if (!lines.empty()) lines.emplace_back();
        lines.push_back({heading(), Tone::heading});
        lines.push_back({text()});
    }
    return lines;
}

}  // namespace sebaris::cli
