#include "sebaris/games/sql/event_format.hpp"

#include "sebaris/games/sql/compact_format.hpp"

namespace sebaris::server::games::sql {
namespace compact {

template <>
struct Layout<domain::TimeControl> {
    static auto fields(auto& it) { return std::tie(it.initial, it.increment); }
};

template <>
struct Layout<domain::Terms> {
    static auto fields(auto& it) { return std::tie(it.rule, it.opening, it.clock, it.rated); }
};

template <>
struct Layout<domain::HostedComputer> {
    static auto fields(auto& it) { return std::tie(it.level, it.seed, it.edition); }
};

template <>
struct Layout<domain::Origin> {
    static auto fields(auto& it) { return std::tie(it.kind, it.id); }
};

template <>
struct Layout<domain::Created> {
    static auto fields(auto& it) {
        return std::tie(it.terms, it.players.first, it.players.second, it.invited, it.computer,
                        it.created_at);
    }
    static auto added_fields(auto& it) {
        return std::tie(it.regulations, it.terms.days, it.house_seed, it.origin);
    }
};

template <>
struct Layout<domain::Joined> {
    static auto fields(auto& it) { return std::tie(it.player); }
};

template <>
struct Layout<domain::Placed> {
    static auto fields(auto& it) { return std::tie(it.move, it.spent, it.lag); }
};

template <>
struct Layout<domain::Chose> {
    static auto fields(auto& it) { return std::tie(it.choice, it.spent, it.lag); }
};

template <>
struct Layout<domain::Declared> {
    static auto fields(auto& it) { return std::tie(it.count, it.spent, it.lag); }
};

template <>
struct Layout<domain::Proposed> {
    static auto fields(auto& it) { return std::tie(it.points, it.spent, it.lag); }
};

template <>
struct Layout<domain::Offered> {
    static auto fields(auto& it) { return std::tie(it.by, it.kind); }
};

template <>
struct Layout<domain::Declined> {
    static auto fields(auto& it) { return std::tie(it.offered_by, it.kind); }
    static auto added_fields(auto& it) { return std::tie(it.how); }
};

template <>
struct Layout<domain::TookBack> {
    static auto fields(auto& it) { return std::tie(it.asked_by, it.plies, it.spent); }
};

template <>
struct Layout<domain::Ended> {
    static auto fields(auto& it) { return std::tie(it.reason, it.winner, it.spent); }
};

template <>
struct Layout<domain::Rematched> {
    static auto fields(auto& it) { return std::tie(it.next_game); }
};

template <>
struct Layout<domain::Attended> {
    static auto fields(auto& it) { return std::tie(it.seat, it.attendance); }
};

}  // namespace compact

constexpr std::int64_t format_version = 1;

std::string encode_event(const domain::Event& event) {
    compact::Writer writer;
    writer.put(format_version);
    writer.put(event.change.index());
    writer.put(event.at);
    std::visit([&](const auto& change) { writer.put_last(change); }, event.change);
    return writer.take();
}

std::optional<domain::Event> decode_event(std::string_view bytes) {
    compact::Reader reader(bytes);
    if (reader.number<std::int64_t>() != format_version) return std::nullopt;

    domain::Event event;
    const auto kind = reader.number<std::size_t>();
    reader.get(event.at);
    reader.get_last(event.change, kind);
    if (!reader.ended_well()) return std::nullopt;
    return event;
}

}  // namespace sebaris::server::games::sql
