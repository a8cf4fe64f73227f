#include "sebaris/core/notice.hpp"

#include <charconv>

#include <boost/algorithm/hex.hpp>

namespace sebaris::server {

std::string Words::next() {
    const std::string word(rest_.substr(0, rest_.find(' ')));
    rest_.remove_prefix(std::min(word.size() + 1, rest_.size()));
    return word;
}

std::int64_t Words::number() {
    const std::string word = next();
    std::int64_t value = 0;
    std::from_chars(word.data(), word.data() + word.size(), value);
    return value;
}

std::string Words::text() {
    try {
        return boost::algorithm::unhex(next());
    } catch (const boost::algorithm::hex_decode_error&) {
        return {};
    }
}

std::string as_word(std::string_view text) {
    return boost::algorithm::hex_lower(std::string(text));
}

}  // namespace sebaris::server
