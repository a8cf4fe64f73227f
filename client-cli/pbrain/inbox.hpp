// The manager's lines, read ahead while the engine thinks so that `yxstop` is heard.
#pragma once

#include <chrono>
#include <deque>
#include <istream>
#include <optional>
#include <string>

namespace sebaris::pbrain {

class Inbox {
public:
    explicit Inbox(std::istream& in) : in_(in) {}

    /// Waits for the next line. None at the end of the input.
    std::optional<std::string> next();

    /// Whether a `yxstop` has arrived that `next` has not given yet. Cheap to ask often.
    bool has_stop();

private:
    std::istream& in_;
    std::deque<std::string> ahead_;
    std::chrono::steady_clock::time_point next_look_;
};

}  // namespace sebaris::pbrain
