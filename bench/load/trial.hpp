// One address tries to spoil a server that has its usual limits, and others are measured meanwhile.
#pragma once

#include <deque>

#include "commands.hpp"
#include "server.hpp"
#include "visitor.hpp"

namespace sebaris::load {

/// Everyone else comes from `Address()`, or from any third one.
constexpr Address spoilers_address{2};

class Trial {
public:
    Trial(const Setup& setup, FairnessOptions options, std::string_view name);

    Port port() const { return server_.port(); }
    Network& network() { return network_; }
    Duration window() const { return options_.window; }

    /// `--percent` of a count, and at least 1.
    int scaled(int count) const;

    /// Has not said hello. It lasts as long as the trial.
    Visitor& stranger(Address from) { return visitors_.emplace_back(network_, port(), from); }
    Visitor& guest(Address from);

    /// Prints a figure that shows how much the spoiler did.
    void note(std::string_view figure, double value) const;
    /// Prints a figure of what the others got, and whether it is below its bound.
    void report(std::string_view figure, double value, double must_be_under) const;

private:
    FairnessOptions options_;
    std::string_view name_;
    Scratch scratch_;
    Server server_;
    Network network_;
    std::deque<Visitor> visitors_;
};

struct Spoiler {
    std::string_view name;
    /// For `--help`, in lines of at most 90 columns.
    std::string_view method;
    void (*run)(Trial&);
};

/// Those who want the server's processor.
std::vector<Spoiler> spoilers_of_work();
/// Those who want others' games.
std::vector<Spoiler> spoilers_of_lobby();

}  // namespace sebaris::load
