// The small exchanges that screens are made of: a choice, a question, a form, a page to read.
#pragma once

#include <functional>

#include "sebaris/cli/failure.hpp"

#include "console/console.hpp"

namespace sebaris::cli {

/// Called again and again while a dialog waits, so that what is behind it stays alive.
using LivePage = std::function<Page()>;

/// Waits for an item, one of the page's verbs, or a wish to leave. Anything else is explained.
Input await_choice(Console& console, const LivePage& page);

/// Asks over the page. Only a person is asked: for a pipe, the command was the answer.
bool confirm(Console& console, const std::string& question, const LivePage& page);
bool confirm(Console& console, const std::string& question);

/// For an answer that is remembered. None if the player puts it off.
std::optional<bool> ask_yes_or_no(Console& console, const std::string& question);

/// None if the player backs out.
std::optional<std::string> ask(Console& console, const Field& field, const Lines& explanation = {});

/// Line mode prints it and goes on.
void read_page(Console& console, const std::string& title, const Lines& lines);

/// Tells of a failure, if there was one.
void report(Console& console, const Attempt<>& outcome);

struct Setting {
    std::string name;
    std::vector<std::string> values;
    std::size_t chosen = 0;
    /// Lets another setting follow this one.
    std::function<void()> on_change;

    Item item() const;
    /// Moves to the next or previous value, if `input` chose this setting.
    bool adjust(const Input& input);
};

/// Lets the player change `settings`. False if they back out instead of choosing `go`.
bool fill_in(Console& console, const std::string& title, const std::string& go,
             const std::vector<Setting*>& settings);

struct Entry {
    std::string label;
    std::function<Attempt<>()> act;
    std::string section;
};

struct Menu {
    Page page;
    std::vector<Entry> entries;
};

/// Builds the menu afresh after each action, and whenever `has_changed`, until the player leaves.
void run_menu(Console& console, const std::function<Menu()>& build,
              const std::function<bool()>& has_changed = {});

}  // namespace sebaris::cli
