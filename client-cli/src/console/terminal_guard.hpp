// Puts the terminal back as it was found, even when a signal ends the program.
#pragma once

#include <string_view>

namespace sebaris::cli {

/// Only one exists at a time. Games are saved at every move, so a signal need do nothing else.
class TerminalGuard {
public:
    TerminalGuard();
    TerminalGuard(const TerminalGuard&) = delete;
    TerminalGuard(TerminalGuard&&) = delete;
    TerminalGuard& operator=(const TerminalGuard&) = delete;
    TerminalGuard& operator=(TerminalGuard&&) = delete;
    ~TerminalGuard();

    /// What a signal writes to leave the full screen.
    void leave_with(std::string_view sequence);
    void hide_typing();
};

}  // namespace sebaris::cli
