#include "console/terminal_guard.hpp"

#include <array>
#include <csignal>

#include <termios.h>
#include <unistd.h>

namespace sebaris::cli {
namespace {

constexpr std::array fatal_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/// Plain data, because a signal handler reads it.
struct Original {
    termios modes{};
    std::array<char, 256> sequence{};
    std::size_t sequence_length = 0;
};

Original original;

void restore_and_die(int signal) {
    [[maybe_unused]] const auto written =
        ::write(STDOUT_FILENO, original.sequence.data(), original.sequence_length);
    ::tcsetattr(STDIN_FILENO, TCSANOW, &original.modes);

    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void handle_fatal_signals(void (*handler)(int)) {
    for (const int signal : fatal_signals) {
        // A signal that the parent process ignores stays ignored.
        if (std::signal(signal, handler) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
}

}  // namespace

TerminalGuard::TerminalGuard() {
    original = {};
    ::tcgetattr(STDIN_FILENO, &original.modes);
    handle_fatal_signals(restore_and_die);
}

TerminalGuard::~TerminalGuard() {
    ::tcsetattr(STDIN_FILENO, TCSANOW, &original.modes);
    handle_fatal_signals(SIG_DFL);
}

void TerminalGuard::leave_with(std::string_view sequence) {
    original.sequence_length = sequence.copy(original.sequence.data(), original.sequence.size());
}

void TerminalGuard::hide_typing() {
    termios hidden = original.modes;
    hidden.c_lflag &= ~static_cast<tcflag_t>(ECHO);
    hidden.c_lflag |= ECHONL;
    ::tcsetattr(STDIN_FILENO, TCSANOW, &hidden);
}

}  // namespace sebaris::cli
