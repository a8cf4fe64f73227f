// One game as this server holds it: commands go in, one at a time, and events come out.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "sebaris/core/context.hpp"
#include "sebaris/core/identity.hpp"
#include "sebaris/core/tasks/async_mutex.hpp"
#include "sebaris/domain/decide.hpp"
#include "sebaris/games/audience.hpp"
#include "sebaris/games/sql/logs.hpp"

namespace sebaris::server::games {

/// Thrown for a game whose stored events break the rules.
class DamagedGame : public DamagedData {
public:
    explicit DamagedGame(const GameId& game) : DamagedData("game " + game + " is damaged") {}
};

/// A socket that follows a game.
struct Follower {
    Audience& audience;
    const std::optional<Identity>& identity;
    bool muted = false;
};

/// A cache of the game's log, which another server may have added to. Followers hear every event
/// once and in order, and only when it is on disk. Whoever awaits one of its tasks must keep the
/// game alive meanwhile.
class LiveGame : public std::enable_shared_from_this<LiveGame> {
public:
    LiveGame(Context& context, GameId id);

    const GameId& id() const { return game_.id; }
    const domain::Match& match() const { return game_.match; }
    const GameSnapshot& snapshot() const { return game_; }
    GameView view() const { return game_.at(context_.moment()); }
    bool exists() const { return match().seq > 0; }
    bool has_pupil() const { return game_.card.has_pupil(); }

    /// Reads what the store has that this copy lacks.
    Task<> refresh();
    /// The same, in the background.
    void refresh_soon();

    /// The precondition is asked only if the command would change the game.
    Answer<> execute(domain::Actor actor, domain::Command command,
                     sql::Precondition precondition = {});

    /// Does what is due with no command: ends a game that is out of time, or asks the computer.
    Task<> wake();

    /// Aborts the game at any stage, for its origin, which has no more use for the result.
    Task<> call_off();

    /// Asks the computer or the house bot to act, if it has to and has not been asked yet.
    void prompt_computer();

    /// Asks who is away, and tells the followers of any change.
    Task<> check_presence();

    /// The whole log, as long as this copy's own. Valid until the caller next suspends.
    Task<domain::Events> history();

    void add(Follower& follower) { followers_.push_back(&follower); }
    void remove(Follower& follower) {
        std::erase(followers_, &follower);
        std::erase(shut_out_, &follower);
    }

    /// Stops telling the followers who may no longer see the game, and sends it afresh to those who
    /// may again. It costs nothing unless a pupil's game has spectators.
    void vet_followers_soon();

    void tell_absences(Audience& audience) const;
    void tell_clocks(Audience& audience) const;
    void correct_clocks() const;

private:
    struct Written {
        GameWrite write;
        std::optional<GameWrite> rematch;
    };

    /// False if another server got there first.
    Answer<bool> commit(domain::Events events, sql::Precondition precondition = {},
                        std::optional<Seat> blamed = std::nullopt);
    Task<> end_on_time(domain::Event ending);
    void doubt(const Written& written);
    Task<> recover();
    Task<> start_over();
    void follow_up(const Written& written);
    Task<> play_computer();

    /// Takes in the events that follow `after`, less those that it already has.
    void absorb(domain::Seq after, const domain::Events& events, const GameCard* card);
    void subscribe_to_players();
    void hear_of_game(const Notice& notice);
    void hear_of_player(const Notice& notice);
    void check_presence_soon();
    /// Records who has left, or come back to, a game that waits for both players.
    void take_attendance();
    Task<> attend(PlayerId player, domain::Attendance attendance);
    Task<> catch_up();
    Task<> refresh_names();
    void hear_chat(notice::Chat chat);
    void relay(const notice::Chat& chat, const std::function<bool(const Follower&)>& hears) const;
    void retell_state() const;
    void retell_presence(Follower& follower) const;
    void tell_presence(Audience& audience, Seat seat) const;

    /// For when a pupil takes a seat at an invitation, which anyone may have been watching.
    void shut_out_spectators();
    Task<> vet_followers();
    Task<> relay_within_walls(notice::Chat chat);

    Context& context_;
    GameSnapshot game_;
    bool damaged_ = false;
    bool computer_is_thinking_ = false;
    AsyncMutex writers_;
    /// Writes that failed, and may have been made all the same.
    std::vector<Written> doubtful_;

    std::vector<Follower*> followers_;
    /// They hear nothing.
    std::vector<Follower*> shut_out_;
    AsyncMutex vetting_{context_.scheduler};
    domain::BySeat<std::optional<Instant>> away_since_;
    int presence_checks_ = 0;

    Bus::Subscription game_news_;
    domain::BySeat<Bus::Subscription> player_news_;
};

}  // namespace sebaris::server::games
