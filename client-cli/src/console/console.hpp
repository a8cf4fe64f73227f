// The terminal as screens see it. Each screen is written once, for full screen and line mode.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <utility>

#include "console/page.hpp"

namespace sebaris::cli {

class Console {
public:
    Console() = default;
    Console(const Console&) = delete;
    Console(Console&&) = delete;
    Console& operator=(const Console&) = delete;
    Console& operator=(Console&&) = delete;
    virtual ~Console() = default;

    /// Costs little when the page has not changed.
    virtual void show(const Page& page) = 0;
    /// Waits up to `wait` for the answer to the page last shown.
    virtual std::optional<Input> read(std::chrono::milliseconds wait) = 0;
    /// The same, but a script's next line is left for a later page, unless it leaves this one.
    virtual std::optional<Input> read_unscripted(std::chrono::milliseconds wait) = 0;

    /// A message that stays until the player's next input.
    virtual void tell(const Line& line) = 0;
    /// A message that stays beside the board for the rest of the game.
    virtual void log(const Line& line) = 0;
    /// Says in words what the full screen shows without them.
    virtual void narrate(const std::string& text) = 0;
    /// Empties the log, and forgets the last game's board.
    virtual void begin_game() = 0;

    /// Whether a person is at a terminal, and so can be asked whether they are sure.
    virtual bool is_interactive() const = 0;
    /// Whether the input was written in full beforehand, and not by a program that reacts to the
    /// output. Straight after a line, finding that out can take `limits::pipe_closing`.
    virtual bool is_script() const = 0;
    virtual bool is_full_screen() const = 0;

    void tell_all(const Lines& lines) {
        for (const Line& line : lines) {
            tell(line);
        }
    }

    /// What pages that wait for the player look after meanwhile. True calls the player away.
    using Watch = std::function<bool()>;
    bool keep_watch() const {
        // A copy, since the watch may open a screen that sets another.
        const Watch watch = watch_;
        return watch && watch();
    }

    /// Sets the watch for as long as it lives, and then puts the earlier one back.
    class Watching {
    public:
        Watching(Console& console, Watch watch)
            : console_(console), earlier_(std::exchange(console.watch_, std::move(watch))) {}
        Watching(const Watching&) = delete;
        Watching(Watching&&) = delete;
        Watching& operator=(const Watching&) = delete;
        Watching& operator=(Watching&&) = delete;
        ~Watching() { console_.watch_ = std::move(earlier_); }

    private:
        Console& console_;
        Watch earlier_;
    };

private:
    Watch watch_;
};

struct LineOptions {
    /// Off, a board is printed only when asked for.
    bool prints_boards = true;
    /// Treats even a terminal as a pipe.
    bool is_unattended = false;
};

/// Plain lines on standard input and output, with errors on standard error.
std::unique_ptr<Console> open_line_console(LineOptions options);

/// Takes over the terminal. Null if there is none, or it cannot address its cursor.
std::unique_ptr<Console> open_full_screen();

/// Sounds the terminal's bell, if there is a terminal.
void ring_bell();

/// One line on standard output, or for `Tone::error` on standard error.
void print(const Line& line);
void print(const Lines& lines);

}  // namespace sebaris::cli
