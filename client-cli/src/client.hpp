// What every command and screen works with: this device's files, the chosen server, the terminal.
#pragma once

#include <set>

#include "sebaris/cli/background.hpp"
#include "sebaris/cli/device/journal.hpp"
#include "sebaris/cli/remote/api.hpp"
#include "sebaris/cli/remote/sync.hpp"

#include "console/console.hpp"

namespace sebaris::cli {

struct Display {
    /// Line mode, even on a terminal.
    bool is_plain = false;
    LineOptions lines;
};

class Client {
public:
    Client(Home home, ServerUrl server, Display display);
    Client(const Client&) = delete;
    Client(Client&&) = delete;
    Client& operator=(const Client&) = delete;
    Client& operator=(Client&&) = delete;
    ~Client() = default;

    const Home& home() const { return home_; }
    Archive archive() const { return Archive(home_); }

    const ServerUrl& server() const { return server_; }
    /// Uses the server from now on, and in later runs.
    void choose_server(const ServerUrl& server);
    /// False for a player who has never named a server or been to one, for whom none is asked.
    bool has_server() const;
    /// What the server says of itself, if it has answered by now or does so within `wait`.
    const std::optional<protocol::Info>& server_info(std::chrono::milliseconds wait);
    /// Fails for a server of release 0.1.0, which has no slow games and ignores the newer filters.
    Attempt<> require_newer_server();
    /// For a new game: the newest edition that the server can replay, as last heard.
    int edition();

    std::optional<Login> account() const { return home_.account_on(server_.text()); }
    Attempt<Login> required_account() const;
    /// The account, or else the guest who has played online from this device.
    std::optional<Login> online_login() const;
    /// The name that the server now has for a login, or failing that the stored one.
    std::string present_name(const Login& login) const;
    /// `name` if there is one, or else the present one of the account or the guest.
    Attempt<std::string> name_or_own(const std::optional<std::string>& name) const;
    /// The account that would own a game begun now. None for a guest.
    std::optional<Owner> owner() const;
    /// With the account's login, if there is one.
    Api api() const { return Api(server_, account()); }
    /// The account's games, or none if the server is slow, which is then not asked again.
    std::vector<protocol::GameState> online_games_in_play();
    /// The account's or the guest's latest finished online games. Empty if the server is slow.
    protocol::GamePage online_history() const;

    /// A player is taken to a tournament's game only once, so that they can leave it.
    void note_opened(const std::string& game) { opened_games_.insert(game); }
    bool has_opened(const std::string& game) const { return opened_games_.contains(game); }

    /// Plain lines, until `open_screens`.
    Console& console() { return *console_; }
    /// For a command that stays to be used: takes the full screen where it can.
    void open_screens();
    /// Something that is not the command's own output, so outside the screens it is on stderr.
    void mention(const Line& line);
    /// Mentions the host's announcement, and once what has been done to the account.
    void mention_news();

    /// Starts to send the account's waiting wins, and any that the server lost, in the background.
    void start_sending_wins();
    /// The verdicts on those wins, if they arrive within `wait`. They are given once.
    Lines collect_verdicts(std::chrono::milliseconds wait = {});
    bool has_waiting_wins() const;
    /// Sends the wins and waits for their verdicts, ahead of a command that shows points.
    void settle_wins();

    /// Of whoever is at the keyboard: the account, or else the guest.
    Journal journal() const;
    learn::Progress progress() const { return journal().progress(); }
    /// Stores entries of progress, and starts to share them. Gives how many were new.
    Attempt<std::size_t> record(const std::vector<std::string>& entries);
    /// Starts to merge the account's progress with the server's, in the background.
    void start_sharing_progress();
    /// Whether that has ended within `wait`, which is told once. A failure is tried again later.
    bool await_progress(std::chrono::milliseconds wait = {});
    /// Both, ahead of a command that shows progress.
    void refresh_progress();

private:
    void remember_edition(const protocol::Info& info) const;
    /// For another thread. The screen belongs to this one, which warns of the same files.
    Home quiet_home() const { return {.config = home_.config, .data = home_.data}; }

    Home home_;
    ServerUrl server_;
    Display display_;
    std::unique_ptr<Console> console_;
    bool has_screens_ = false;
    std::optional<std::string> silent_server_;
    std::set<std::string> opened_games_;
    /// A file that cannot be used is met again and again, and mentioned once.
    std::vector<std::string> warnings_;
    std::optional<Background<SyncReport>> background_sync_;
    std::optional<Background<Attempt<>>> progress_sync_;
    /// A server that was waited for in vain is not waited for again.
    bool is_sharing_slow_ = false;
    std::optional<Background<Attempt<protocol::Info>>> awaited_info_;
    std::optional<protocol::Info> info_;
};

/// What was sent, and with what verdict. A failure is left to the caller.
Lines describe_sync(const SyncReport& report);
/// A failure's cause, and how many wins it keeps waiting.
Failure keeping_wins(const Failure& cause, std::size_t kept);

}  // namespace sebaris::cli
