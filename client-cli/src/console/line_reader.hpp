// Lines from standard input, without blocking for longer than asked.
#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace sebaris::cli {

class LineReader {
public:
    /// Without its line ending or a byte order mark, and cut to `limits::typed_line_bytes`.
    std::optional<std::string> next(std::chrono::milliseconds wait);
    /// The same, but the line stays for `next`.
    std::optional<std::string> peek(std::chrono::milliseconds wait);

    bool is_exhausted() const { return has_ended_ && buffer_.empty(); }
    /// Whether all that will ever be read has been written already. A pipe's writer has
    /// `limits::pipe_closing` after its latest bytes to close it, and this waits that long.
    bool is_complete() const;

private:
    void fill(std::chrono::milliseconds wait);

    std::string buffer_;
    std::chrono::steady_clock::time_point filled_at_;
    bool has_ended_ = false;
};

}  // namespace sebaris::cli
