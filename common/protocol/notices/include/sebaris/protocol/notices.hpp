// The messages that tell a player what a moderator or a teacher has done to their account.
#pragma once

#include "sebaris/protocol/socket.hpp"

namespace sebaris::protocol {

struct AccountNotice {
    std::string id;
    std::string kind;
    std::string detail;
    std::optional<std::string> until;
    std::string created_at;
};
SEBARIS_FIELDS(AccountNotice, (), (id, kind, detail, until, created_at))

struct AccountNotices {
    std::vector<AccountNotice> notices;
};
SEBARIS_FIELDS(AccountNotices, (), (notices))

namespace event {

struct Notice {
    static constexpr std::string_view type = "notice";
    AccountNotice notice;
};
SEBARIS_FIELDS(Notice, (), (notice))

}  // namespace event

}  // namespace sebaris::protocol
