#include "screens/game/ladder_screen.hpp"

#include "sebaris/cli/phrases/progress.hpp"
#include "sebaris/cli/text/ladder.hpp"

#include "screens/dialogs.hpp"
#include "screens/game/local_game_screen.hpp"
#include "screens/game/setup_forms.hpp"

namespace sebaris::cli {
namespace {

Menu ladder_menu(Client& client) {
    const auto playing = [&client](learn::Rival rival) {
        return [&client, rival] {
            const auto local = set_up_game_against(client.console(), rival);
            return local ? play_local(client, *local) : Done{};
        };
    };

    const learn::Progress progress = client.progress();
    Menu menu{.page = {.title = phrase::ladder_title(), .subtitle = phrase::ladder_note()},
              .entries = {{describe_next_opponent(progress), playing(progress.next_rung())}}};

    const auto rivals = learn::all_rivals();
    const Lines rows = describe_ladder(progress);
    for (std::size_t index = 0; index < rivals.size(); ++index) {
        menu.entries.push_back(
            {rows[index].text, playing(rivals[index]), phrase::ladder_heading()});
    }
    return menu;
}

}  // namespace

Attempt<> run_ladder_menu(Client& client) {
    run_menu(client.console(), [&] { return ladder_menu(client); });
    return Done{};
}

}  // namespace sebaris::cli
