#include "sebaris/cli/text/notices.hpp"

#include <algorithm>

#include "sebaris/cli/phrases/families.hpp"
#include "sebaris/cli/phrases/moderation.hpp"
#include "sebaris/cli/text/plain.hpp"

namespace sebaris::cli {
namespace {

std::string describe_mute(const protocol::AccountNotice& notice) {
    std::string time = notice.until.value_or("");
    time = time.substr(0, time.rfind(':'));
    std::ranges::replace(time, 'T', ' ');

    return joined(
        {phrase::told_muted(time), notice.detail.empty() ? "" : phrase::told_reason(notice.detail)},
        " ");
}

}  // namespace

std::string describe_notice(const protocol::AccountNotice& notice) {
    const std::string& kind = notice.kind;
    if (kind == "renamed") return phrase::told_renamed(notice.detail);
    if (kind == "muted") return describe_mute(notice);
    if (kind == "role_changed") return phrase::told_role(phrase::for_server_role(notice.detail));

    const std::string words = phrase::for_told(kind);
    return words == kind ? phrase::told_other() : words;
}

}  // namespace sebaris::cli
