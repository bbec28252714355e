// A picture's geometry.
#pragma once

#include "lastmove/render/scene.hpp"
#include "lastmove/rules/game.hpp"

namespace lastmove {

Scene scene_of(const Picture& picture);

/// For the positions of one game in turn. Each part keeps the room that it has had, so that a move shifts nothing.
Scene scene_of(const Picture& picture, std::vector<Extent>& frames);

/// Throws an `Error` for a position that is too large to draw.
Scene scene_of(const Game& position);

/// Shows a move on the scene of its position.
void mark_move(Scene& scene, const Picture& picture, const Gesture& gesture, Player player);

// The settings whose spots have no place on a grid, for `scene_of`.
Scene scene_on_ground(const Picture& picture);
Scene scene_of_network(const Picture& picture);

}  // namespace lastmove
