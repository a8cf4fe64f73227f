#include "sebaris/accounts/hello.hpp"

#include "sebaris/accounts/events.hpp"
#include "sebaris/accounts/logins.hpp"
#include "sebaris/accounts/presence.hpp"
#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/sql/tokens.hpp"
#include "sebaris/accounts/strangers.hpp"

namespace sebaris::server::accounts {
namespace {

/// For an address.
constexpr Rate guest_rate{"guests", 300, std::chrono::seconds(5)};

class SocketLogin final : public SessionPart {
public:
    explicit SocketLogin(SocketSession& session) : session_(session), context_(session.context) {}

    /// A guest has no other way back, so each hello repeats it.
    const std::optional<std::string>& guest_token() const { return guest_token_; }

    Answer<> log_in(std::string token) {
        auto identity = co_await authenticate(context_, token);
        if (!identity) co_return identity.error();
        if (identity->account.is_guest()) {
            const auto admitted = co_await admit_guest_socket(session_);
            if (!admitted) co_return admitted;
        }
        become(std::move(*identity), token);

        // A ban or a logout may have come between the reading and the listening.
        co_await check_token();
        if (is_logged_out_) co_return refusal::unauthorized;
        co_return Done{};
    }

    Answer<> admit_as_guest() {
        const auto admitted = co_await admit_guest_socket(session_);
        if (!admitted) co_return admitted;
        if (const auto refusal = context_.rates.take(guest_rate, session_.address()))
            co_return *refusal;

        auto login = co_await admit_guest(context_);
        if (!login) co_return login.error();
        become(std::move(login->identity), login->token);
        co_return Done{};
    }

    void hear(const Notice& notice) override {
        if (notice.is<notice::AccountChanged>() || notice.is<notice::Missed>()) {
            session_.persist([this] { return check_token(); });
        }
    }

    void end() override {
        if (session_.identity())
            context_.service<Presence>().leave(session_.account().id, session_.protocol);
    }

private:
    void become(Identity identity, const std::string& token) {
        if (!session_.has_ended()) {
            auto& presence = context_.service<Presence>();
            presence.arrive(identity.account.id, session_.address(), session_.protocol);
            if (session_.identity()) presence.leave(session_.account().id, session_.protocol);
        }

        guest_token_ = identity.account.is_guest() ? std::optional(token) : std::nullopt;
        session_.set_identity(std::move(identity));
    }

    /// Takes up a new name, or logs the socket out if its token has ended.
    Task<> check_token() {
        const std::string id = session_.identity()->token.id;
        auto identity = co_await context_.database.read(sql::find_token, id);
        if (session_.has_ended() || session_.identity()->token.id != id) co_return;

        if (identity) {
            if (!identity->account.is_guest()) guest_token_.reset();
            session_.set_identity(std::move(*identity));
            co_return;
        }

        is_logged_out_ = true;
        session_.send(protocol::event::LoggedOut{});
        session_.outbox.close_as_logged_out();
        session_.end();
    }

    SocketSession& session_;
    Context& context_;
    std::optional<std::string> guest_token_;
    bool is_logged_out_ = false;
};

}  // namespace

Outcome hello(SocketSession& session, const protocol::command::Hello& command) {
    auto& login = session.part<SocketLogin>();
    Greeting greeting{session};
    co_await session.context.tell(greeting);

    if (command.token || !session.identity()) {
        auto admitting = command.token ? login.log_in(*command.token) : login.admit_as_guest();
        const auto admitted = co_await admitting;
        if (!admitted) co_return admitted.error();
    }

    protocol::event::Ok answer{.name = session.account().name,
                               .guest = session.account().is_guest(),
                               .token = login.guest_token(),
                               .player_id = session.account().public_id()};
    Greeted greeted{session, answer};
    co_await session.context.tell(greeted);
    co_return answer;
}

}  // namespace sebaris::server::accounts
