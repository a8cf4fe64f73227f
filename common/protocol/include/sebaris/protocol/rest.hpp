// Every REST body, together.
#pragma once

#include "sebaris/protocol/accounts.hpp"
#include "sebaris/protocol/lobby.hpp"
#include "sebaris/protocol/moderation.hpp"
#include "sebaris/protocol/server.hpp"
