#include "event_format.hpp"

#include <tuple>
#include <utility>

namespace sebaris::store {
namespace {

constexpr std::int64_t format_version = 1;

/// A number takes seven bits a byte, lowest first. The top bit says that more follow.
constexpr unsigned bits_per_byte = 7;
constexpr std::uint64_t more_follow = 1U << bits_per_byte;

/// A point is `1 + column * column_stride + row`, and a pass is 0.
constexpr int column_stride = 32;

template <typename T, typename Plain>
concept Is = std::same_as<std::remove_const_t<T>, Plain>;

// What is stored of each thing, in order. Writing and reading both follow these lists.

auto fields_of(Is<domain::TimeControl> auto& it) {
    return std::tie(it.initial, it.increment);
}
auto fields_of(Is<domain::Terms> auto& it) {
    return std::tie(it.rule, it.opening, it.clock, it.rated);
}
auto fields_of(Is<domain::HostedComputer> auto& it) {
    return std::tie(it.level, it.seed, it.edition);
}
auto fields_of(Is<domain::Created> auto& it) {
    return std::tie(it.terms, it.players.first, it.players.second, it.invited, it.computer,
                    it.created_at);
}
auto fields_of(Is<domain::Joined> auto& it) {
    return std::tie(it.player);
}
auto fields_of(Is<domain::Placed> auto& it) {
    return std::tie(it.move, it.spent, it.lag);
}
auto fields_of(Is<domain::Chose> auto& it) {
    return std::tie(it.choice, it.spent, it.lag);
}
auto fields_of(Is<domain::Offered> auto& it) {
    return std::tie(it.by, it.kind);
}
auto fields_of(Is<domain::Declined> auto& it) {
    return std::tie(it.offered_by, it.kind);
}
auto fields_of(Is<domain::TookBack> auto& it) {
    return std::tie(it.asked_by, it.plies, it.spent);
}
auto fields_of(Is<domain::Ended> auto& it) {
    return std::tie(it.reason, it.winner, it.spent);
}
auto fields_of(Is<domain::Rematched> auto& it) {
    return std::tie(it.next_game);
}

template <typename T>
concept Record = requires(T& value) { fields_of(value); };

template <typename T>
concept Number = std::is_integral_v<T> || std::is_enum_v<T>;

template <Number T>
bool is_value_of(std::int64_t number) {
    if constexpr (Named<T>) {
        return number >= 0 && number < std::ssize(names_of(T{}));
    } else if constexpr (std::same_as<T, Seat>) {
        return number == 0 || number == 1;
    } else {
        return static_cast<std::int64_t>(static_cast<T>(number)) == number;
    }
}

class Writer {
public:
    void put(Number auto number) {
        auto rest = static_cast<std::uint64_t>(number);
        for (; rest >= more_follow; rest >>= bits_per_byte) {
            bytes_ += static_cast<char>(rest | more_follow);
        }
        bytes_ += static_cast<char>(rest);
    }

    template <typename Rep, typename Period>
    void put(std::chrono::duration<Rep, Period> duration) {
        put(duration.count());
    }

    template <typename Clock>
    void put(std::chrono::time_point<Clock, domain::Millis> time) {
        put(time.time_since_epoch());
    }

    template <typename T>
    void put(const std::optional<T>& value) {
        put(value.has_value());
        if (value) put(*value);
    }

    void put(const Record auto& record) {
        std::apply([&](const auto&... fields) { (put(fields), ...); }, fields_of(record));
    }

    void put(Move move) {
        const auto point = move.point();
        put(point ? 1 + point->column() * column_stride + point->row() : 0);
    }

    void put(const std::string& text) {
        put(text.size());
        bytes_ += text;
    }

    std::string take() { return std::move(bytes_); }

private:
    std::string bytes_;
};

/// After a fault it gives zeros, so that one check at the end is enough.
class Reader {
public:
    explicit Reader(std::string_view bytes) : rest_(bytes) {}

    template <Number T>
    T number() {
        const std::int64_t found = any_number();
        sound_ = sound_ && is_value_of<T>(found);
        return sound_ ? static_cast<T>(found) : T{};
    }

    template <Number T>
    void get(T& value) {
        value = number<T>();
    }

    template <typename Rep, typename Period>
    void get(std::chrono::duration<Rep, Period>& duration) {
        duration = std::chrono::duration<Rep, Period>(number<Rep>());
    }

    template <typename Clock>
    void get(std::chrono::time_point<Clock, domain::Millis>& time) {
        time = std::chrono::time_point<Clock, domain::Millis>(domain::Millis(any_number()));
    }

    template <typename T>
    void get(std::optional<T>& value) {
        if (number<bool>()) get(value.emplace());
    }

    void get(Record auto& record) {
        std::apply([&](auto&... fields) { (get(fields), ...); }, fields_of(record));
    }

    void get(Move& move) {
        const int code = number<std::uint16_t>();
        const auto point = Point::at((code - 1) / column_stride, (code - 1) % column_stride);
        sound_ = sound_ && (point || code == 0);
        move = point ? *point : Move::pass();
    }

    void get(std::string& text) {
        const auto size = number<std::size_t>();
        text = rest_.substr(0, size);
        rest_.remove_prefix(text.size());
        sound_ = sound_ && text.size() == size;
    }

    /// `kind` is the alternative's index.
    template <std::size_t Index = 0>
    void get(domain::Change& change, std::size_t kind) {
        if constexpr (Index == std::variant_size_v<domain::Change>) {
            sound_ = false;
        } else if (kind == Index) {
            get(change.emplace<Index>());
        } else {
            get<Index + 1>(change, kind);
        }
    }

    bool ended_well() const { return sound_ && rest_.empty(); }

private:
    std::int64_t any_number() {
        std::uint64_t found = 0;
        for (unsigned shift = 0; shift < 64 && !rest_.empty(); shift += bits_per_byte) {
            const std::uint64_t byte = static_cast<unsigned char>(rest_.front());
            rest_.remove_prefix(1);

            found |= (byte & ~more_follow) << shift;
            if (byte < more_follow) return static_cast<std::int64_t>(found);
        }
        sound_ = false;
        return 0;
    }

    std::string_view rest_;
    bool sound_ = true;
};

}  // namespace

std::string encode_event(const domain::Event& event) {
    Writer writer;
    writer.put(format_version);
    writer.put(event.change.index());
    writer.put(event.at);
    std::visit([&](const auto& change) { writer.put(change); }, event.change);
    return writer.take();
}

std::optional<domain::Event> decode_event(std::string_view bytes) {
    Reader reader(bytes);
    if (reader.number<std::int64_t>() != format_version) return std::nullopt;

    domain::Event event;
    const auto kind = reader.number<std::size_t>();
    reader.get(event.at);
    reader.get(event.change, kind);
    if (!reader.ended_well()) return std::nullopt;
    return event;
}

}  // namespace sebaris::store
