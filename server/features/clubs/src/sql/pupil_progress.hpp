// What a pupil has done, put together from their entries, games and points.
#pragma once

#include "pupils.hpp"

namespace sebaris::server::clubs::sql {

protocol::PupilProgress progress_of(Connection& db, const Pupil& pupil);

}  // namespace sebaris::server::clubs::sql
