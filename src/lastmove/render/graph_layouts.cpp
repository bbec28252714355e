// Pictures of vertices and edges. Both kinds are laid out by distance from a root.
#include <algorithm>
#include <map>

#include "lastmove/render/layouts.hpp"
#include "lastmove/render/styles.hpp"
#include "lastmove/support/words.hpp"

namespace lastmove {
namespace {

using Curve = std::vector<Point>;
using Neighbours = std::map<int, std::vector<int>>;

/// A breadth-first forest, in which each leaf has a lane of its own and a parent lies midway along its children.
struct Forest {
  struct Place {
    int depth = 0;
    double lane = 0;
    std::vector<int> children = {};
  };

  std::map<int, Place> places;
  double lanes = 0;

  void grow_from(int root, const Neighbours& neighbours) {
    if (!places.try_emplace(root).second) return;
    std::vector<int> order{root};
    for (std::size_t i = 0; i < order.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows
      const auto found = neighbours.find(order[i]);
      for (const int next : found != neighbours.end() ? found->second : std::vector<int>()) {
        if (!places.try_emplace(next, Place{places[order[i]].depth + 1}).second) continue;
        places[order[i]].children.push_back(next);
        order.push_back(next);
      }
    }
    for (std::vector<int> waiting{root}; !waiting.empty();) {
      Place& place = places[waiting.back()];
      waiting.pop_back();
      if (place.children.empty()) place.lane = lanes++;
      waiting.insert(waiting.end(), place.children.rbegin(), place.children.rend());
    }
    for (auto vertex = order.rbegin(); vertex != order.rend(); ++vertex) {
      Place& place = places[*vertex];
      if (!place.children.empty())
        place.lane = (places[place.children.front()].lane + places[place.children.back()].lane) / 2;
    }
  }
};

/// Bulging to its left by so much.
Curve bent(Point from, Point to, double bulge) {
  const Point along = to - from;
  const Point aside = 4 * bulge / 3 / along.length() * Point{along.y, -along.x};
  return {from, from + 0.25 * along + aside, to - 0.25 * along + aside, to};
}

Curve loop_at(Point at, double turn, double size) {
  return {at, at + Point::around(size, turn - 0.1), at + Point::around(size, turn + 0.1), at};
}

Point middle_of(const Curve& curve) { return 0.125 * (curve[0] + curve[3]) + 0.375 * (curve[1] + curve[2]); }

/// The curves of every edge that has stood on the ground, by their ends.
class Skeleton {
 public:
  using Ends = std::pair<int, int>;

  explicit Skeleton(const std::vector<Arrow>& edges) {
    Neighbours neighbours;
    for (const auto [from, to] : edges) {
      ++counts_[std::minmax(from, to)];
      neighbours[from].push_back(to);
      neighbours[to].push_back(from);
    }
    forest_.grow_from(0, neighbours);
  }

  Point place_of(int vertex) const {
    const Forest::Place& place = forest_.places.at(vertex);
    return {lane_width * place.lane, -1.2 * place.depth};
  }

  double right_end() const { return lane_width * (forest_.lanes - 1) + 1.1 * ground_loops(); }

  /// For the edge with this index among those with the same ends.
  Curve curve_of(Ends ends, int index) const {
    const double offset = index - (counts_.at(ends) - 1) / 2.0;
    const Point top = place_of(ends.second);
    if (ends.second == 0) return loop_at({right_end() - 1.1 * index, 0}, 0, 1.4);
    if (ends.first == 0) return bent({top.x + offset * std::min(0.8, 1.2 / counts_.at(ends)), 0}, top, 0);
    if (ends.first == ends.second) {
      const bool is_tip = forest_.places.at(ends.first).children.empty();
      return loop_at(top, (is_tip ? 0 : 0.27) + offset * std::min(0.24, 0.7 / counts_.at(ends)), 1.3);
    }
    const Point foot = place_of(ends.first);
    // A level edge must clear the vertices between its ends.
    const double arch =
        foot.y == top.y && std::abs(top.x - foot.x) > 1.6 * lane_width ? std::copysign(0.45, top.x - foot.x) : 0;
    return bent(foot, top, arch + offset * std::min(0.5, 1.1 / counts_.at(ends)));
  }

 private:
  static constexpr double lane_width = 1.5;

  int ground_loops() const { return counts_.contains({0, 0}) ? counts_.at({0, 0}) : 0; }

  Forest forest_;
  std::map<Ends, int> counts_;
};

}  // namespace

Scene scene_on_ground(const Picture& picture) {
  const Skeleton skeleton(picture.skeleton);
  Scene scene;
  scene.add(Shape::Kind::line, styles::soil, {{-1, 0}, {skeleton.right_end() + 1, 0}});
  std::map<Skeleton::Ends, int> drawn;
  std::map<std::pair<double, double>, Point> joints;
  for (std::size_t i = 0; i < picture.edges.size(); ++i) {
    const Skeleton::Ends ends = std::minmax(picture.edges[i].from, picture.edges[i].to);
    const Curve curve = skeleton.curve_of(ends, drawn[ends]++);
    const Spot::Look look = picture.spots[i].look;
    const Style& style = look == Spot::Look::left_piece    ? styles::left_edge
                         : look == Spot::Look::right_piece ? styles::right_edge
                                                           : styles::shared_edge;
    scene.add(Shape::Kind::curve, style, curve).spot = static_cast<int>(i);
    if (look == Spot::Look::right_piece)
      scene.add(Shape::Kind::curve, styles::edge_core, curve).spot = static_cast<int>(i);
    scene.centres.push_back(middle_of(curve));
    for (const Point end : {curve[0], curve[3]}) joints[{end.x, end.y}] = end;
  }
  for (const auto& [key, joint] : joints) scene.add(Shape::Kind::circle, styles::joint, {joint}, 0.11);
  return scene;
}

Scene scene_of_network(const Picture& picture) {
  constexpr double font = 0.42;
  constexpr std::size_t longest_name = 12;
  Neighbours successors;
  for (const auto [from, to] : picture.arrows) successors[from].push_back(to);
  Forest forest;
  double radius = 0.4;
  for (std::size_t i = 0; i < picture.spots.size(); ++i) {
    forest.grow_from(static_cast<int>(i), successors);
    radius = std::max(radius, width_of_text(shortened(picture.spots[i].label, longest_name), font) / 2 + 0.12);
  }
  Scene scene;
  for (const auto& [vertex, place] : forest.places)
    scene.centres.push_back({(2 * radius + 1.2) * place.depth, (2 * radius + 1) * place.lane});

  for (const auto [from, to] : picture.arrows) {
    const Point tail = scene.centres[static_cast<std::size_t>(from)];
    const Point head = scene.centres[static_cast<std::size_t>(to)];
    const bool is_forward = forest.places[to].depth == forest.places[from].depth + 1;
    Curve curve = from == to ? loop_at(tail, 0, radius + 0.9)
                             : bent(tail, head, is_forward ? 0 : 0.6 * radius + 0.14 * (head - tail).length());
    const auto rim = [&](Point centre, Point towards) {
      return centre + radius / (towards - centre).length() * (towards - centre);
    };
    curve[0] = rim(tail, curve[1]);
    curve[3] = rim(head, curve[2]);
    if (is_forward) curve = bent(curve[0], curve[3], 0);
    scene.add(Shape::Kind::curve, styles::rule, curve);
    scene.add_arrow_head(styles::caption, curve[3], head - curve[3], 0.24);
  }
  for (std::size_t i = 0; i < picture.spots.size(); ++i) {
    const bool has_token = picture.spots[i].look == Spot::Look::token;
    scene.add(Shape::Kind::circle, has_token ? styles::token : styles::open_circle, {scene.centres[i]}, radius).spot =
        static_cast<int>(i);
    scene.add_text(styles::dark_lettering, scene.centres[i], font, shortened(picture.spots[i].label, longest_name));
    scene.shapes.back().spot = static_cast<int>(i);
  }
  return scene;
}

}  // namespace lastmove
