// Why an account, a login or a token is refused.
#pragma once

#include "sebaris/core/refusal.hpp"

namespace sebaris::server::refusal {

constexpr Refusal unauthorized{401, "unauthorized",
                               "The token is missing, has expired or has ended. Log in again."};
constexpr Refusal bad_credentials{401, "bad_credentials", "The name or the password is wrong."};
constexpr Refusal wrong_password{403, "wrong_password", "That is not the account's password."};
constexpr Refusal banned{403, "banned", "The host has banned this account."};
constexpr Refusal login_required{403, "login_required",
                                 "A personal token cannot manage the account. Log in."};
constexpr Refusal account_required{403, "account_required", "That takes an account, not a guest."};
constexpr Refusal bad_secret{403, "bad_secret",
                             "That link, code or card is unknown, used, revoked or expired."};
constexpr Refusal members_only{403, "members_only", "This server is for its members. Log in."};
constexpr Refusal guests_off{403, "guests_off",
                             "This server takes no guests. Log in, or register."};
constexpr Refusal muted{403, "muted", "A moderator has muted you."};

constexpr Refusal outranked{403, "not_allowed", "That account's role is as high as yours."};
constexpr Refusal last_host{409, "last_host", "The server needs a host. Make another first."};
constexpr Refusal takes_no_role{403, "not_allowed", "A pupil or a house bot has no role."};
constexpr Refusal managed_by_teacher{403, "not_allowed", "Your teacher manages this account."};

constexpr Refusal invalid_name{422, "invalid_name",
                               "A name is 2 to 20 ASCII letters, digits, _ or -."};
constexpr Refusal weak_password{422, "weak_password", "A password is 8 to 256 characters."};
constexpr Refusal name_taken{409, "name_taken", "Someone has that name already."};
// These share its code, on which programs already try another name.
constexpr Refusal name_reserved{409, "name_taken",
                                "That name is reserved for the server's own use."};
constexpr Refusal name_too_alike{409, "name_taken",
                                 "That name looks too much like another player's."};
constexpr Refusal registration_closed{403, "registration_closed",
                                      "This server takes no new accounts."};
constexpr Refusal invite_required{
    403, "invite_required",
    "This server takes new accounts by invitation. Ask its host for a code."};
constexpr Refusal bad_invite{403, "bad_invite", "That code is unknown, used up or expired."};

constexpr Refusal invalid_label{422, "invalid_label", "A label is one line of 1 to 60 characters."};
constexpr Refusal no_such_token{404, "not_found", "You have no token with that id."};
constexpr Refusal too_many_tokens{409, "limit_reached",
                                  "You have too many tokens. Revoke one first."};

constexpr Refusal no_such_player{404, "no_such_player", "No player has that name."};
constexpr Refusal oneself{403, "not_allowed", "That takes another player, not yourself."};
constexpr Refusal blocked{403, "blocked", "One of you has blocked the other."};
constexpr Refusal too_many_blocks{409, "limit_reached", "You have blocked too many players."};

constexpr Refusal bad_key{400, "bad_message", R"("key" must be 1 to 64 bytes of text.)"};

}  // namespace sebaris::server::refusal
