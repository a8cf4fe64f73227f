// The messages about games and the lobby, together.
#pragma once

#include "sebaris/protocol/lobby.hpp"
