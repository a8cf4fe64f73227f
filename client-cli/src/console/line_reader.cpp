#include "console/line_reader.hpp"

#include <algorithm>
#include <array>
#include <cerrno>

#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sebaris/cli/limits.hpp"

namespace sebaris::cli {

std::optional<std::string> LineReader::next(std::chrono::milliseconds wait) {
    auto line = peek(wait);
    if (line) buffer_.erase(0, buffer_.find('\n') + 1);
    return line;
}

std::optional<std::string> LineReader::peek(std::chrono::milliseconds wait) {
    if (!has_ended_ && buffer_.find('\n') == std::string::npos) fill(wait);

    const std::size_t end = buffer_.find('\n');
    if (end == std::string::npos) return std::nullopt;

    std::string line = buffer_.substr(0, std::min(end, limits::typed_line_bytes));

    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (line.starts_with(byte_order_mark)) line.erase(0, byte_order_mark.size());
    if (line.ends_with('\r')) line.pop_back();
    return line;
}

void LineReader::fill(std::chrono::milliseconds wait) {
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
    if (::poll(&input, 1, static_cast<int>(wait.count())) <= 0) return;

    if (buffer_.size() > limits::typed_line_bytes) buffer_.resize(limits::typed_line_bytes);

    std::array<char, limits::typed_line_bytes> chunk{};
    const ssize_t count = ::read(STDIN_FILENO, chunk.data(), chunk.size());
    if (count > 0) {
        buffer_.append(chunk.data(), count);
        filled_at_ = std::chrono::steady_clock::now();
    } else if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
        has_ended_ = true;
        if (!buffer_.empty()) buffer_ += '\n';
    }
}

bool LineReader::is_complete() const {
    struct stat status{};
    if (has_ended_ || (::fstat(STDIN_FILENO, &status) == 0 && S_ISREG(status.st_mode))) return true;

    using std::chrono::milliseconds;
    const auto left = filled_at_ + limits::pipe_closing - std::chrono::steady_clock::now();
    const auto wait = std::max(std::chrono::ceil<milliseconds>(left), milliseconds::zero());

    pollfd input{.fd = STDIN_FILENO, .events = POLLRDHUP};
    return ::poll(&input, 1, static_cast<int>(wait.count())) > 0;
}

}  // namespace sebaris::cli
