#include "screens/history.hpp"

#include <algorithm>

#include "sebaris/cli/text/reports.hpp"

namespace sebaris::cli {

Lines describe_all_games(Client& client) {
    Lines lines = describe_history(client.journal().history());
    if (const auto login = client.online_login()) {
        const Player player{.name = login->name, .id = login->id};
        std::ranges::move(describe_online_history(client.online_history(), player),
                          std::back_inserter(lines));
    }
    return lines;
}

}  // namespace sebaris::cli
