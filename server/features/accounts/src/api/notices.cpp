// Tells players what was done to their accounts, over REST and on their sockets.
#include "sebaris/accounts/sql/notices.hpp"

#include <set>

#include "sebaris/accounts/events.hpp"
#include "sebaris/protocol/version.hpp"

#include "routes.hpp"

namespace sebaris::server::accounts {
namespace {

/// Sends a socket each of its player's notices, once for each hello.
class NoticeFeed final : public SessionPart {
public:
    explicit NoticeFeed(SocketSession& session) : session_(session) {}

    void begin() {
        sent_.clear();
        look();
    }

    void hear(const Notice& notice) override {
        if (notice.is<notice::AccountChanged>() || notice.is<notice::Missed>()) look();
    }

private:
    void look() {
        session_.persist([this] { return send_unsent(); });
    }

    Task<> send_unsent() {
        const PlayerId player = session_.account().id;
        const auto notices = co_await session_.context.database.read(sql::notices_of, player);
        if (session_.has_ended() || session_.account().id != player) co_return;

        for (const protocol::AccountNotice& each : notices) {
            if (sent_.insert(each.id).second) session_.send(protocol::event::Notice{each});
        }
    }

    SocketSession& session_;
    std::set<std::string> sent_;
};

Task<> begin_notices(Context& /*context*/, const Greeted& greeted) {
    SocketSession& session = greeted.session;
    if (session.protocol > protocol::first_version) session.part<NoticeFeed>().begin();
    co_return;
}

Task<> export_notices(Context& context, Exporting& page) {
    page.data.notices.emplace();
    if (!page.from.empty()) co_return;

    auto notices = co_await context.database.read(sql::notices_of, page.account.id);
    page.data.notices = std::move(notices);
}

Reply get_notices(Call& call) {
    auto notices = co_await call.context.database.read(sql::notices_of, call.identity->account.id);
    co_return answer(protocol::AccountNotices{std::move(notices)});
}

Reply delete_notice(Call& call) {
    co_await call.context.database.write(sql::dismiss_notice, call.identity->account.id,
                                         call.parameter("id"));
    co_return no_content();
}

}  // namespace

void install_notices(Registry& registry) {
    registry.route("GET", "/api/v1/me/notices", Access::login, get_notices);
    registry.route("DELETE", "/api/v1/me/notices/{id}", Access::login, delete_notice);
    registry.listeners.add(begin_notices);
    registry.listeners.add(export_notices);
}

}  // namespace sebaris::server::accounts
