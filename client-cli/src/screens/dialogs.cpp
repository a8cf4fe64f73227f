#include "screens/dialogs.hpp"

#include <algorithm>

#include "sebaris/cli/limits.hpp"
#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/phrases/menus.hpp"

namespace sebaris::cli {
namespace {

Input await_input(Console& console, const LivePage& page) {
    while (true) {
        if (console.keep_watch()) return {.verb = Verb::back};

        console.show(page());
        if (const auto input = console.read(limits::tick)) return *input;
    }
}

/// Line mode needs no heading over a question.
std::string dialog_title(const Console& console) {
    return console.is_full_screen() ? "Sebaris" : "";
}

/// With an item for each entry.
Menu itemised(Menu menu) {
    if (menu.page.verbs.empty()) menu.page.verbs = {Verb::back};
    for (const Entry& entry : menu.entries) {
        menu.page.items.push_back({.key = std::to_string(menu.page.items.size()) + entry.label,
                                   .label = entry.label,
                                   .section = entry.section});
    }
    return menu;
}

}  // namespace

Input await_choice(Console& console, const LivePage& page) {
    while (true) {
        std::vector<Verb> offered;
        Input input = await_input(console, [&] {
            Page shown = page();
            offered = shown.verbs;
            return shown;
        });

        const bool is_offered = input.verb && std::ranges::count(offered, *input.verb) > 0;
        if (input.item || is_offered || input.leaves()) return input;
        console.tell(
            {phrase::not_a_choice(input.verb ? word_for(*input.verb) : input.text), Tone::error});
    }
}

bool confirm(Console& console, const std::string& question, const LivePage& page) {
    if (!console.is_interactive()) return true;

    const Input answer = await_input(console, [&] {
        Page asking = page();
        asking.status = {question, Tone::notice};
        asking.detail = phrase::yes_or_no();
        asking.verbs = {Verb::yes, Verb::no};
        if (asking.board) asking.board->has_cursor = false;
        return asking;
    });
    return answer.verb == Verb::yes;
}

bool confirm(Console& console, const std::string& question) {
    return confirm(console, question, [&] { return Page{.title = dialog_title(console)}; });
}

std::optional<bool> ask_yes_or_no(Console& console, const std::string& question) {
    const Input answer = await_choice(console, [&] {
        return Page{.title = dialog_title(console),
                    .status = {question, Tone::notice},
                    .detail = phrase::yes_no_or_later(),
                    .verbs = {Verb::yes, Verb::no, Verb::back}};
    });
    return answer.leaves() ? std::nullopt : std::optional(answer.verb == Verb::yes);
}

std::optional<std::string> ask(Console& console, const Field& field, const Lines& explanation) {
    const Input input = await_input(console, [&] {
        return Page{.title = dialog_title(console),
                    .body = explanation,
                    .field = field,
                    .verbs = {Verb::back}};
    });

    // Line mode has no Escape key, so there an empty line backs out.
    if (input.leaves() || (input.text.empty() && !field.is_secret)) return std::nullopt;
    return field.is_secret ? input.text : std::string(trimmed(input.text));
}

void read_page(Console& console, const std::string& title, const Lines& lines) {
    if (!console.is_full_screen()) return console.tell_all(lines);

    await_choice(console,
                 [&] { return Page{.title = title, .body = lines, .verbs = {Verb::back}}; });
}

void report(Console& console, const Attempt<>& outcome) {
    if (!outcome) console.tell({outcome.error().message, Tone::error});
}

Item Setting::item() const {
    return {.key = name,
            .label = name + ": " + values.at(chosen),
            .section = phrase::page_settings(),
            .is_setting = true};
}

bool Setting::adjust(const Input& input) {
    if (input.item != name) return false;

    chosen = (chosen + (input.is_backwards ? values.size() - 1 : 1)) % values.size();
    if (on_change) on_change();
    return true;
}

bool fill_in(Console& console, const std::string& title, const std::string& go,
             const std::vector<Setting*>& settings) {
    while (true) {
        Page page{.title = title, .items = {{.key = go, .label = go}}, .verbs = {Verb::back}};
        for (const Setting* setting : settings) {
            page.items.push_back(setting->item());
        }

        const Input input = await_choice(console, [&] { return page; });
        if (input.leaves() || input.item == go) return !input.leaves();

        for (Setting* setting : settings) {
            setting->adjust(input);
        }
    }
}

void run_menu(Console& console, const std::function<Menu()>& build,
              const std::function<bool()>& has_changed) {
    while (true) {
        Menu menu = itemised(build());
        const Input input = await_choice(console, [&] {
            if (has_changed && has_changed()) menu = itemised(build());
            return menu.page;
        });
        if (!input.item) return;

        const auto chosen = std::ranges::find(menu.page.items, *input.item, &Item::key);
        report(console, menu.entries.at(chosen - menu.page.items.begin()).act());
    }
}

}  // namespace sebaris::cli
