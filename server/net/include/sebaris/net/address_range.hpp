// One IP address or a CIDR block of them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace sebaris::net {

/// An IPv6 address, or an IPv4 one mapped into IPv6.
using AddressBytes = std::array<std::uint8_t, 16>;

class AddressRange {
public:
    /// Reads `127.0.0.1`, `10.0.0.0/8`, `::1` or `fd00::/8`.
    static std::optional<AddressRange> parse(std::string_view text);

    bool contains(const AddressBytes& address) const;

private:
    AddressRange(const AddressBytes& base, int prefix_bits)
        : base_(base), prefix_bits_(prefix_bits) {}

    AddressBytes base_;
    int prefix_bits_;
};

}  // namespace sebaris::net
