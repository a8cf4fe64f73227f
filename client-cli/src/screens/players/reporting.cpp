#include "screens/players/reporting.hpp"

#include "sebaris/cli/limits.hpp"
#include "sebaris/cli/phrases/moderation.hpp"

#include "screens/dialogs.hpp"

namespace sebaris::cli {

Attempt<> check_report(const std::string& text) {
    if (!trimmed(text).empty() && decoded(text).size() <= limits::report_characters) return Done{};
    return Failure{phrase::report_length(limits::report_characters)};
}

Attempt<> send_report(Console& console, const Api& api, const protocol::NewReport& report) {
    if (auto checked = check_report(report.text); !checked) return checked;

    auto sent = api.report(report);
    if (sent) console.tell({phrase::reported(report.name), Tone::good});
    return sent;
}

Attempt<> report_player(Client& client, const std::string& name) {
    Console& console = client.console();
    const auto text = ask(console, {phrase::what_happened()}, {{phrase::report_explanation(name)}});
    if (!text) return Done{};
    return send_report(console, Api(client.server(), client.online_login()),
                       {.name = name, .text = *text});
}

}  // namespace sebaris::cli
