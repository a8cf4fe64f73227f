#include "sebaris/games/sql/event_format.hpp"

#include "sebaris/games/sql/compact_format.hpp"

#include "store_fixture.hpp"

namespace sebaris::server::games::sql::compact {

/// An event as one release stored it, and as a later one does.
struct Released {
    int plies = 0;
};

struct Extended {
    int plies = 0;
    std::optional<int> days;
    std::string origin;

    friend bool operator==(const Extended&, const Extended&) = default;
};

template <>
struct Layout<Released> {
    static auto fields(auto& it) { return std::tie(it.plies); }
};

template <>
struct Layout<Extended> {
    static auto fields(auto& it) { return std::tie(it.plies); }
    static auto added_fields(auto& it) { return std::tie(it.days, it.origin); }
};

}  // namespace sebaris::server::games::sql::compact

namespace sebaris::server::store {
namespace {

struct Sample {
    Change change;
    /// What follows the version and the instant, with the kind first.
    std::string_view hex;
};

// Databases hold these bytes. A sample may be added, but none may ever change.
const std::vector<Sample> samples{
    {Created{}, "00 00 00 00 00 00 00 00 00 00"},
    {Created{.terms = {Rule::renju, Opening::swap2, TimeControl{180s, 2s}, true},
             .players = {PlayerId{300}, std::nullopt},
             .invited = PlayerId{5},
             .created_at = WallTime(Millis(std::int64_t{1} << 40))},
     "00 02 01 01 b4 01 02 01 01 ac 02 00 01 05 00 80 80 80 80 80 20"},
    {Created{.terms = {.rule = Rule::standard},
             .players = {PlayerId::computer, PlayerId{1}},
             .computer = HostedComputer{Level::expert, 0xffff'ffff, 1}},
     "00 01 00 00 00 01 00 01 01 00 01 02 ff ff ff ff 0f 01 00"},
    {Created{.computer = HostedComputer{Level::easy}}, "00 00 00 00 00 00 00 00 01 00 00 00 00"},
    {Created{.computer = HostedComputer{Level::normal}}, "00 00 00 00 00 00 00 00 01 01 00 00 00"},
    {Joined{PlayerId{7}}, "01 07"},
    {Placed{*Point::parse("h8"), 1200ms, 30ms}, "02 e8 01 b0 09 1e"},
    {Placed{*Point::parse("a2"), -1ms}, "02 02 ff ff ff ff ff ff ff ff ff 01 00"},
    {Placed{Move::pass()}, "02 00 00 00"},
    {Chose{Choice::black, 1ms, 2ms}, "03 00 01 02"},
    {Chose{Choice::white}, "03 01 00 00"},
    {Chose{Choice::place_two}, "03 02 00 00"},
    {Offered{Seat::second, OfferKind::draw}, "04 01 00"},
    {Offered{Seat::first, OfferKind::takeback}, "04 00 01"},
    {Declined{Seat::second, OfferKind::rematch}, "05 01 02"},
    {TookBack{Seat::second, 2, 3ms}, "06 01 02 03"},
    {Ended{EndReason::five, Seat::first, 9ms}, "07 00 01 00 09"},
    {Ended{EndReason::full_board}, "07 01 00 00"},
    {Ended{EndReason::passes}, "07 02 00 00"},
    {Ended{EndReason::resign, Seat::second}, "07 03 01 01 00"},
    {Ended{EndReason::timeout}, "07 04 00 00"},
    {Ended{EndReason::abandoned}, "07 05 00 00"},
    {Ended{EndReason::agreed}, "07 06 00 00"},
    {Ended{EndReason::aborted}, "07 07 00 00"},
    {Ended{EndReason::no_show, Seat::first}, "07 08 01 00 00"},
    {Rematched{"abc"}, "08 03 61 62 63"},
    {Attended{Seat::first, Attendance::present}, "09 00 00"},
    {Attended{Seat::first, Attendance::offline}, "09 00 01"},
    {Attended{Seat::second, Attendance::elsewhere}, "09 01 02"},
    {Declared{8, 1ms, 2ms}, "0a 08 01 02"},
    {Proposed{{*Point::parse("a2"), *Point::parse("h8")}, 1ms, 2ms}, "0b 02 02 e8 01 01 02"},
};

/// With added fields, so that these are whole events even when cut short.
const std::vector<Sample> grown_samples{
    {Created{.regulations = 2}, "00 00 00 00 00 00 00 00 00 00 01 02"},
    {Created{.terms = {.days = 14}}, "00 00 00 00 00 00 00 00 00 00 02 0e"},
    {Created{.house_seed = 5}, "00 00 00 00 00 00 00 00 00 00 03 05"},
    {Created{.origin = {Origin::Kind::tournament, "a"}},
     "00 00 00 00 00 00 00 00 00 00 04 01 01 61"},
    {Declined{Seat::first, OfferKind::draw, OfferEnd::withdrawn}, "05 00 00 01 01"},
    {Declined{Seat::second, OfferKind::rematch, OfferEnd::lapsed}, "05 01 02 01 02"},
};

/// In version 1, at one second of game time.
std::string stored(std::string_view hex) {
    std::string bytes = "\x01";
    for (std::size_t index = 0; index < hex.size(); index += 3) {
        bytes += static_cast<char>(std::stoi(std::string(hex.substr(index, 2)), nullptr, 16));
    }
    return bytes.insert(2, "\xe8\x07");
}

TEST(EventFormat, IsPinned) {
    for (const auto& some : {samples, grown_samples}) {
        for (const auto& [change, hex] : some) {
            const Event event{at(1s), change};
            EXPECT_EQ(encode_event(event), stored(hex)) << hex;
            EXPECT_EQ(decode_event(stored(hex)), event) << hex;
        }
    }
}

TEST(EventFormat, HasASampleOfEveryKind) {
    EXPECT_EQ(samples.back().change.index() + 1, std::variant_size_v<Change>);
}

TEST(EventFormat, RefusesAnEventThatIsCutShortOrRunsOn) {
    for (const Sample& sample : samples) {
        const std::string bytes = stored(sample.hex);
        for (std::size_t size = 0; size < bytes.size(); ++size) {
            EXPECT_FALSE(decode_event(bytes.substr(0, size))) << sample.hex << " at " << size;
        }
        EXPECT_FALSE(decode_event(bytes + '\0')) << sample.hex;
    }
}

TEST(EventFormat, RefusesValuesThatDoNotExist) {
    for (const char* hex : {"7f", "04 02 00", "04 00 7f", "02 20 00 00", "07 00 02 00",
                            "08 ff ff ff ff ff ff ff ff ff 01 61"}) {
        EXPECT_FALSE(decode_event(stored(hex))) << hex;
    }
}

TEST(EventFormat, RefusesALaterVersion) {
    std::string bytes = stored("01 07");
    bytes[0] = 2;

    EXPECT_FALSE(decode_event(bytes));
}

std::string compacted(const auto& record) {
    compact::Writer writer;
    writer.put_last(record);
    return writer.take();
}

template <typename Record>
std::optional<Record> expanded(std::string_view bytes) {
    compact::Reader reader(bytes);
    Record record;
    reader.get_last(record);
    return reader.ended_well() ? std::optional(record) : std::nullopt;
}

TEST(EventFormat, AnEventThatHasGrownReadsAndWritesItsOldBytes) {
    const std::string old = compacted(compact::Released{5});

    EXPECT_EQ(expanded<compact::Extended>(old), compact::Extended{5});
    EXPECT_EQ(compacted(compact::Extended{5}), old);
}

TEST(EventFormat, EachAddedFieldIsStoredAloneAndIsNeverDroppedInSilence) {
    for (const compact::Extended& event :
         {compact::Extended{5, 14, ""}, {5, {}, "cup"}, {5, 0, "cup"}}) {
        EXPECT_EQ(expanded<compact::Extended>(compacted(event)), event);
        EXPECT_FALSE(expanded<compact::Released>(compacted(event)));
    }
    EXPECT_EQ(compacted(compact::Extended{5, {}, "c"}), "\x05\x02\x01\x63");
}

}  // namespace
}  // namespace sebaris::server::store
