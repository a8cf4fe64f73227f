#include "screens/game/local_game_screen.hpp"

#include <algorithm>

#include "sebaris/cli/device/thinker.hpp"
#include "sebaris/cli/limits.hpp"
#include "sebaris/cli/phrases/accounts.hpp"
#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/phrases/game.hpp"
#include "sebaris/cli/phrases/learning.hpp"
#include "sebaris/cli/phrases/openings.hpp"
#include "sebaris/cli/phrases/progress.hpp"
#include "sebaris/cli/text/help.hpp"
#include "sebaris/cli/text/ladder.hpp"
#include "sebaris/cli/text/openings.hpp"
#include "sebaris/cli/text/review.hpp"
#include "sebaris/cli/text/transcript.hpp"
#include "sebaris/cli/text/wording.hpp"

#include "screens/dialogs.hpp"
#include "screens/game/action_reader.hpp"
#include "screens/game/game_view.hpp"
#include "screens/learning/fair_play.hpp"
#include "screens/learning/review_screen.hpp"

namespace sebaris::cli {
namespace {

enum class Departure : std::uint8_t { leave, play_again, play_next };

/// A player's name in the third person, as in `Black plays h8.`
std::string actor_of(const LocalGame& local, Seat seat) {
    if (local.opponent && local.opponent->seat == seat)
        return phrase::player_computer_at(name_of_rival(local.opponent->rival()));
    if (!traits_of(local.game.variant().opening).chooses_colors)
        return label(local.game.color_of(seat));
    return phrase::player_number(seat == Seat::first ? 1 : 2);
}

std::string seat_name(const LocalGame& local, Seat seat) {
    if (!local.opponent || local.opponent->seat == seat) return actor_of(local, seat);
    return local.owner ? local.owner->name : phrase::player_you();
}

Line status_of(const LocalGame& local, std::size_t drafted) {
    if (local.is_over()) return result_line(local.winner(), local.reason(), local.player_color());

    const std::string actor = seat_name(local, local.game.seat_to_act());
    if (local.is_computers_turn()) return {phrase::thinking(actor)};
    if (const auto task = opening_task(local.game, actor, drafted)) return {*task, Tone::heading};

    const std::string color = label(local.game.next_stone());
    return {local.opponent ? phrase::your_move(color) : phrase::to_move(color), Tone::heading};
}

std::vector<Verb> verbs_of(const LocalGame& local) {
    std::vector<Verb> verbs;
    if (!local.is_over() && !local.is_computers_turn()) verbs = action_verbs(local.game);
    if (local.is_over()) verbs.push_back(Verb::again);
    if (!local.is_over() || local.can_undo()) verbs.push_back(Verb::undo);
    if (!local.is_over()) verbs.insert(verbs.end(), {Verb::hint, Verb::resign});
    if (local.is_over()) verbs.push_back(Verb::review);
    if (local.is_over() && local.opponent) verbs.push_back(Verb::next);

    verbs.insert(verbs.end(), {Verb::help, Verb::quit});
    return verbs;
}

Lines stakes_of(const LocalGame& local) {
    if (local.stake() == 0) return {{phrase::nothing_at_stake()}};
    return {{phrase::at_stake(local.stake())},
            {local.owner ? phrase::win_goes_to(local.owner->name) : phrase::win_goes_to_guest()}};
}

Page page_of(const LocalGame& local, const std::vector<Point>& draft = {}) {
    const Game& game = local.game;
    BoardView view = view_of(game, draft);
    view.caption = name_opening(game);
    if (local.is_over()) view.opening = {};
    view.has_cursor = !local.is_over();
    view.is_fleeting = local.is_computers_turn();
    for (const Color color : {Color::black, Color::white}) {
        const Seat seat = game.seat_of(color);
        view.seats.at(static_cast<std::size_t>(color)) = {
            .name = seat_name(local, seat),
            .is_to_act = !local.is_over() && seat == game.seat_to_act()};
    }

    Page page{.title = local.opponent ? phrase::against_computer() : phrase::page_two_players(),
              .subtitle = label(game.variant().rule, game.variant().opening),
              .board = view,
              .status = status_of(local, draft.size()),
              .verbs = verbs_of(local)};
    if (local.points() > 0) page.detail = phrase::points_some(local.points());
    if (local.opponent && !local.is_over()) page.body = stakes_of(local);
    return page;
}

std::optional<std::string> hint_in(const Game& game) {
    if (!game.due().in_opening()) {
        const auto hint = learn::hint_for(learn::Position::of(game));
        return hint ? std::optional(describe(*hint)) : std::nullopt;
    }

    const Thought thought = think(Opponent::of(Level::expert, random_number()), game);
    if (!thought) return std::nullopt;
    return phrase::opening_hint(
        describe_answer(label(Level::expert), {.due = game.due(), .action = *thought}));
}

/// Resuming such a game would look like a new one, and yet earn no points.
bool is_undone_to_the_start(const LocalGame& local) {
    return local.used_undo && !local.can_undo();
}

bool may_resume(const std::optional<Login>& login, const LocalGame& local) {
    return !local.owner || local.is_untouched() || (login && is_owner(*login, local.owner));
}

/// The moves and options with which a player can repeat a game that could not be saved.
std::string replay_instructions(const LocalGame& local) {
    const Variant& variant = local.game.variant();
    std::vector<std::string> options;
    if (local.opponent) {
        const auto& [computer, seat, rung] = *local.opponent;
        options = {rung ? "--rung" : "--level",
                   learn::to_string(local.opponent->rival()),
                   "--color",
                   seat == Seat::second ? "black" : "white",
                   "--seed",
                   std::to_string(computer.seed)};
    }
    if (variant != Variant()) {
        options.insert(options.end(), {"--rule", std::string(name_of(variant.rule)), "--opening",
                                       std::string(name_of(variant.opening))});
    }
    return transcript_of(local.game) + (options.empty() ? "" : " (" + joined(options, " ") + ")");
}

class LocalGameScreen {
public:
    LocalGameScreen(Client& client, LocalGame local)
        : client_(client), console_(client.console()), local_(std::move(local)) {}

    Attempt<Departure> run() {
        console_.begin_game();
        while (!departure_) {
            console_.show(page_);
            if (local_.is_computers_turn()) {
                if (const auto thought = let_computer_think(); !thought) return thought.error();
            } else if (ends_piped_input()) {
                departure_ = Departure::leave;
            } else {
                take_input(limits::tick);
            }
        }

        if (unsaved_) return *unsaved_;
        if (local_.is_over() && console_.is_full_screen() && departure_ == Departure::leave) {
            console_.tell({joined({page_.status.text, page_.detail}, " "), page_.status.tone});
        }
        if (!local_.is_over() && local_.game.ply() > 0) console_.tell({phrase::saved()});
        return *departure_;
    }

private:
    /// Piped input is not read past the game's end, unless two players may undo the winning stone.
    bool ends_piped_input() const {
        return !console_.is_interactive() && local_.is_over() &&
               (local_.opponent || local_.resigned);
    }

    Attempt<> let_computer_think() {
        if (!thinker_) thinker_.emplace(std::bind_front(think, *local_.opponent, local_.game));

        const auto thought = thinker_->take(limits::tick);
        if (!thought) {
            // Lines that were piped in, or typed ahead, wait for the player's turn.
            if (console_.is_full_screen()) take_input({});
            return Done{};
        }
        if (!*thought) return Failure{phrase::unknown_edition(local_.opponent->computer.edition)};

        perform(**thought);
        return Done{};
    }

    void take_input(std::chrono::milliseconds wait) {
        for (const Line& line : client_.collect_verdicts()) {
            console_.log(line);
        }
        console_.keep_watch();
        if (const auto input = console_.read(wait)) handle(*input);
    }

    void handle(const Input& input) {
        if (input.leaves()) {
            departure_ = Departure::leave;
        } else if (input.verb == Verb::again && local_.is_over()) {
            departure_ = Departure::play_again;
        } else if (input.verb == Verb::next && local_.is_over() && local_.opponent) {
            departure_ = Departure::play_next;
        } else if (input.verb == Verb::help) {
            const Topic topic = topic_for(local_.game);
            read_page(console_, title_of(topic), help_on(topic));
        } else if (input.verb == Verb::undo || input.verb == Verb::takeback) {
            undo();
        } else if (input.verb == Verb::resign && !local_.is_over()) {
            resign();
        } else if (input.verb == Verb::hint && !local_.is_over()) {
            report(console_, hint());
        } else if (input.verb == Verb::review && local_.is_over()) {
            const auto player = local_.player_color();
            show_review(client_, local_.game,
                        player ? std::vector{*player} : std::vector{Color::black, Color::white});
        } else {
            report(console_, play(input));
        }
    }

    Attempt<> play(const Input& input) {
        if (auto spelled = check_spelling(input); !spelled) return spelled;
        if (local_.is_over()) return refusal("game_over", "");
        if (local_.is_computers_turn()) return refusal("not_your_turn", "");

        const auto action = reader_.read(input, local_.game);
        redraw();
        if (!action) return action.error();
        if (!*action) return Done{};

        bind_to_player();
        perform(**action);
        return Done{};
    }

    void perform(const GameAction& action) {
        Game& game = local_.game;
        const Answer answer{.due = game.due(), .action = action};
        if (!carry_out(action, game)) return;

        // Saved before it is shown, so that what the player saw survives a kill.
        record();
        announce(console_, actor_of(local_, answer.due.seat), answer);
        if (local_.awaits_verdict() && !unsaved_) deliver_win();
        suggest_next();
    }

    void suggest_next() {
        if (!local_.is_over() || !local_.opponent) return;

        console_.show(page_);
        const std::string suggestion = describe_next_opponent(client_.progress());
        page_.body = {{console_.is_interactive() ? phrase::type_next(suggestion) : suggestion}};
        client_.start_sharing_progress();
    }

    void undo() {
        if (reader_.undo(local_.game)) return redraw();
        if (!local_.can_undo()) return console_.tell({phrase::nothing_to_undo(), Tone::error});
        if (local_.stake() > 0 && !confirm(console_, phrase::undo_warning(), [&] { return page_; }))
            return;

        local_.undo();
        record();
        console_.tell({phrase::undone()});
    }

    Attempt<> hint() {
        if (local_.is_computers_turn()) return refusal("not_your_turn", "");
        if (auto fair = check_fair_play(client_, local_.game, local_.id); !fair) return fair;
        if (local_.stake() > 0 && !confirm(console_, phrase::hint_warning(), [&] { return page_; }))
            return Done{};

        const auto found = hint_in(local_.game);
        if (!found) return Failure{phrase::no_hint()};

        // Saved before it is shown, so that no kill keeps both the hint and the points.
        bind_to_player();
        local_.used_hint = true;
        record();
        console_.tell({*found, Tone::notice});
        return Done{};
    }

    void resign() {
        const std::string loser = actor_of(local_, local_.game.seat_to_act());
        const std::string question =
            local_.opponent ? phrase::resign_question() : phrase::resign_question_for(loser);
        if (!confirm(console_, question, [&] { return page_; })) return;

        bind_to_player();
        local_.resign();
        record();
        if (!local_.opponent) console_.log({phrase::resigns(loser)});
        suggest_next();
    }

    /// The login may have changed in another window since the board was opened.
    void bind_to_player() {
        if (local_.is_untouched()) local_.owner = client_.owner();
    }

    void redraw() { page_ = page_of(local_, reader_.draft(local_.game)); }

    void record() {
        thinker_.reset();
        local_.played_at = timestamp();
        redraw();

        const auto stored = client_.archive().store(local_);
        if (!stored) client_.home().warn(stored.error().message);
        unsaved_ = stored ? std::nullopt
                          : std::optional(Failure{phrase::not_saved(replay_instructions(local_))});
    }

    void deliver_win() {
        console_.show(page_);
        if (!local_.owner) return console_.log({phrase::guest_win_kept()});

        const auto login = client_.account();
        if (login && is_owner(*login, local_.owner)) return client_.start_sending_wins();
        console_.log({phrase::wins_await_login({.name = local_.owner->name, .count = 1})});
    }

    Client& client_;
    Console& console_;
    LocalGame local_;
    ActionReader reader_;
    Page page_ = page_of(local_);
    std::optional<Background<Thought>> thinker_;
    std::optional<Failure> unsaved_;
    std::optional<Departure> departure_;
};

}  // namespace

Seat computer_seat(protocol::ColorWish wish) {
    if (wish == protocol::ColorWish::random)
        return random_number() % 2 == 0 ? Seat::first : Seat::second;
    return wish == protocol::ColorWish::black ? Seat::second : Seat::first;
}

std::vector<LocalGame> resumable_games(const Client& client) {
    const auto login = client.account();
    auto games = client.archive().saved();
    std::erase_if(games, [&](const LocalGame& local) {
        return !may_resume(login, local) || is_undone_to_the_start(local);
    });

    std::ranges::stable_partition(
        games, [](const LocalGame& local) { return local.owner && !local.is_untouched(); });
    return games;
}

Attempt<> play_local(Client& client, LocalGame local) {
    while (true) {
        const auto reservation = client.archive().reserve(local.id);
        // Another client may have played on since the game was listed.
        const auto latest = local.game.ply() > 0 ? client.archive().reload(local.id) : local;
        if (!reservation || !latest) return Failure{phrase::open_elsewhere()};
        if (!may_resume(client.account(), *latest)) return Failure{phrase::anothers_game()};

        local = *latest;
        // A game that a guest began stays the guest's, until the player says otherwise.
        if (local.is_untouched()) local.owner = client.owner();
        if (local.opponent && !local.opponent->rung && local.game.ply() == 0)
            local.opponent->computer.edition = client.edition();

        const auto departure = LocalGameScreen(client, local).run();
        if (!departure) return departure.error();
        if (*departure == Departure::leave) return Done{};

        if (auto& opponent = local.opponent) {
            const learn::Rival rival = *departure == Departure::play_next
                                           ? client.progress().next_rung()
                                           : opponent->rival();
            opponent = Opponent::of(rival, random_number(), opponent->seat);
        }
        local = LocalGame::begin(local.game.variant(), local.opponent);
    }
}

}  // namespace sebaris::cli
