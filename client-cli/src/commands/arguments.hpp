// The options that a command declares, and the checked values that it then receives.
#pragma once

#include <functional>
#include <map>
#include <vector>

#include "sebaris/cli/failure.hpp"
#include "sebaris/cli/remote/api.hpp"
#include "sebaris/learn/progress.hpp"

namespace sebaris::cli {

struct Option {
    /// `--level`, or `NAME` for one that is given by position.
    std::string name;
    std::string help;
    /// What `--help` calls its value. A `--name` with none is a flag.
    std::string value;
    /// Which values are allowed, in words and as a test. With no test, all are.
    std::string expected;
    std::function<bool(const std::string&)> accepts;
    bool is_required = false;
    /// Takes all the remaining words, joined by spaces.
    bool takes_rest = false;
};

Option required(Option option);
/// In either case.
Option choice_option(std::string name, std::string help, Names choices);
Option number_option(std::string name, std::string help, std::int64_t least, std::int64_t most);

// The options that several commands share.
Option json_option();
Option rule_option();
Option size_option();
Option opening_option();
/// `--opening` for a command that takes `MOVES`.
Option transcript_option();
Option level_option();
Option rung_option();
Option seed_option();
Option limit_option();
Option cursor_option();
Option password_stdin_option();
Option moves_argument();
Option game_argument();
Option name_argument();

class Arguments {
public:
    void set(const std::string& name, std::string value) { values_[name] = std::move(value); }

    bool has(const std::string& name) const { return values_.contains(name); }
    std::optional<std::string> text(const std::string& name) const;
    std::optional<std::int64_t> number(const std::string& name) const;
    /// In lower case.
    std::optional<std::string> word(const std::string& name) const;

    template <Named Enum>
    std::optional<Enum> choice(const std::string& name) const {
        return from_name<Enum>(word(name).value_or(""));
    }

    /// `--level` or `--rung`.
    std::optional<learn::Rival> rival() const;
    Paging paging() const;
    /// `--rule`, `--opening` and `--size`. An opening that has only one rule implies it.
    Attempt<Variant> variant() const;
    /// `MOVES`, played in that variant.
    Attempt<Game> position() const;
    /// A usage failure if `name` is given together with any of `others`.
    Attempt<> keep_apart(const std::string& name, const std::vector<std::string>& others) const;

private:
    std::map<std::string, std::string> values_;
};

}  // namespace sebaris::cli
