#include "sebaris/cli/text/help.hpp"

#include "commands/command.hpp"

namespace sebaris::cli {
namespace {

constexpr int text_width = 78;

Attempt<> print_help(const Arguments& arguments) {
    const auto wanted = arguments.choice<Topic>("TOPIC");
    for (const Topic topic : values_of<Topic>()) {
        if (wanted && wanted != topic) continue;

        const std::string title = title_of(topic);
        print(Lines{{title}, {std::string(width_of(title), '=')}});
        for (const Line& line : help_on(topic)) {
            const std::string indent = line.tone == Tone::heading ? "" : "  ";
            for (const std::string& row : wrapped(indent + line.text, text_width)) {
                print(Line{row});
            }
        }
        print(Line{});
    }
    return Done{};
}

}  // namespace

Command help_command() {
    return {.name = "help",
            .summary = phrase::help_command(),
            .options = {choice_option("TOPIC", phrase::topic_argument(), names_of(Topic{}))},
            .compute = print_help};
}

}  // namespace sebaris::cli
