#include "sebaris/net/address_range.hpp"

#include <charconv>

#include "client.hpp"

namespace sebaris::net {
namespace {

constexpr int ipv4_bits = 32;
constexpr int ipv6_bits = 128;

}  // namespace

std::optional<AddressRange> AddressRange::parse(std::string_view text) {
    const auto slash = text.find('/');
    const auto base = parse_address(text.substr(0, slash));
    if (!base) return std::nullopt;
    if (slash == std::string_view::npos) return AddressRange(*base, ipv6_bits);

    const int width = text.find(':') == std::string_view::npos ? ipv4_bits : ipv6_bits;
    const char* const end = text.data() + text.size();
    int bits = 0;
    const auto [rest, error] = std::from_chars(text.data() + slash + 1, end, bits);
    if (error != std::errc() || rest != end || bits < 0 || bits > width) return std::nullopt;

    return AddressRange(*base, ipv6_bits - width + bits);
}

bool AddressRange::contains(const AddressBytes& address) const {
    for (int bit = 0; bit < prefix_bits_; ++bit) {
        const int difference = address[bit / 8] ^ base_[bit / 8];
        if ((difference & (0x80 >> (bit % 8))) != 0) return false;
    }
    return true;
}

}  // namespace sebaris::net
