#include "crowd.hpp"

#include <algorithm>
#include <utility>

namespace sebaris::load {
namespace {

constexpr int tables_seated_at_once = 25;

}  // namespace

void Crowd::seat(int tables, Ends ends) {
    constexpr int lengths = longest_game - shortest_game + 1;

    for (int seated = 0; seated < tables;) {
        const std::size_t first = places_.size();
        for (const int last = std::min(tables, seated + tables_seated_at_once); seated < last;
             ++seated) {
            Place& place = places_.emplace_back();
            if (ends == Ends::spread) place.next_game.length = shortest_game + (seated % lengths);
            place.table = std::make_unique<Table>(network_, ports_of(places_.size()), tally_,
                                                  [this, &place] { on_idle(place); });
        }
        wait_until_idle("games to begin", first);
    }
}

/// Every ordered pair of different nodes comes up equally often.
std::array<Port, 2> Crowd::ports_of(std::size_t table) const {
    const std::size_t count = nodes_.size();
    const std::size_t apart = count == 1 ? 0 : 1 + ((table / count) % (count - 1));
    return {nodes_[table % count], nodes_[(table + apart) % count]};
}

void Crowd::on_idle(Place& place) {
    Table& table = *place.table;
    if (!table.has_game_in_play()) {
        table.begin(std::exchange(place.next_game, Script{}));
    } else if (pace_ == Pace::flat_out) {
        table.move(Clock::now());
    } else if (const auto due = std::exchange(place.overdue_since, std::nullopt)) {
        // Counting from now would hide a stall, in which few moves are sent.
        table.move(*due);
    }
}

void Crowd::play_flat_out() {
    pace_ = Pace::flat_out;
    for (Place& place : places_) {
        on_idle(place);
    }
}

void Crowd::play_every(Duration interval) {
    pace_ = Pace::timed;
    take_turns(Clock::now(), interval, 0);
}

void Crowd::take_turns(Instant start, Duration interval, std::int64_t turn) {
    if (pace_ != Pace::timed) return;

    const std::int64_t count = std::ssize(places_);
    const auto due = [&] {
        return start + (interval * (turn / count)) + (interval * (turn % count) / count);
    };

    for (const Instant now = Clock::now(); due() <= now; ++turn) {
        Place& place = places_[turn % count];
        if (place.table->is_idle()) {
            place.table->move(Clock::now());
        } else {
            ++late_moves_;
            place.overdue_since = place.overdue_since.value_or(due());
        }
    }
    network_.at(due(), [this, start, interval, turn] { take_turns(start, interval, turn); });
}

void Crowd::wait_until_idle(const std::string& what, std::size_t first) {
    network_.run_until(what, [&] {
        while (first < places_.size() && places_[first].table->is_idle()) {
            ++first;
        }
        return first == places_.size();
    });
}

int Crowd::finish_and_read_back(int most) {
    pace_ = Pace::still;
    wait_until_idle("both players to receive every move", 0);

    std::vector<PlayedGame> games = tally_.finished;
    for (const Place& place : places_) {
        games.push_back(place.table->game());
    }

    std::deque<Http> readers;
    for (const Port port : nodes_) {
        readers.emplace_back(port);
    }

    const std::size_t sample = std::min<std::size_t>(most, games.size());
    for (std::size_t index = 0; index < sample; ++index) {
        read_back(readers[index % readers.size()], games[index * games.size() / sample]);
    }
    return static_cast<int>(sample);
}

}  // namespace sebaris::load
