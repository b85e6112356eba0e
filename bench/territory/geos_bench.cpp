// The baseline for `owner_at`: GEOS's prepared polygons, under its STR tree where there are many. Every
// geometry is built and indexed before the clock starts, the points too, and no update is ever paid for.
#include <geos_c.h>

#include <deque>
#include <map>
#include <vector>

#include "played_map.hpp"
#include "workloads.hpp"

namespace {

namespace territory = playmath::territory;

/// `GEOSPreparedContains_r` or `GEOSPreparedIntersects_r`. They differ only for a point on a border.
using Predicate = char (*)(GEOSContextHandle_t, const GEOSPreparedGeometry*, const GEOSGeometry*);

/// A map's islands and some points, in GEOS's types.
class GeosMap {
 public:
  GeosMap(const territory::Map& map, const std::vector<glm::vec2>& points) {
    for (const territory::Owner owner : map.owners_in(map.bounds())) {
      for (const territory::Outline& outline : map.outlines(owner)) add_island(outline, owner);
    }
    for (const glm::vec2 point : points) {
      points_.push_back(GEOSGeom_createPointFromXY_r(context_, point.x, point.y));
      // The first queries also build GEOS's indexes.
      for (const Predicate holds : {GEOSPreparedContains_r, GEOSPreparedIntersects_r})
        support::require_agreement(owner_at(points_.size() - 1, holds) == map.owner_at(point), "an owner");
    }
  }

  GeosMap(const GeosMap&) = delete;
  GeosMap& operator=(const GeosMap&) = delete;

  ~GeosMap() {
    GEOSSTRtree_destroy_r(context_, tree_);
    for (GEOSGeometry* point : points_) GEOSGeom_destroy_r(context_, point);
    for (const Island& island : islands_) {
      GEOSPreparedGeom_destroy_r(context_, island.prepared);
      GEOSGeom_destroy_r(context_, island.polygon);
    }
    GEOS_finish_r(context_);
  }

  std::size_t point_count() const { return points_.size(); }

  territory::Owner owner_at(std::size_t point, Predicate holds) const {
    Search search{context_, holds, points_[point]};
    if (islands_.size() == 1) {
      search.try_island(islands_[0]);
    } else {
      const auto visit = [](void* island, void* data) {
        static_cast<Search*>(data)->try_island(*static_cast<const Island*>(island));
      };
      GEOSSTRtree_query_r(context_, tree_, search.point, visit, &search);
    }
    return search.owner;
  }

 private:
  struct Island {
    GEOSGeometry* polygon;
    const GEOSPreparedGeometry* prepared;
    territory::Owner owner;
  };

  struct Search {
    GEOSContextHandle_t context;
    Predicate holds;
    const GEOSGeometry* point;
    territory::Owner owner = territory::nobody;

    void try_island(const Island& island) {
      if (owner == territory::nobody && holds(context, island.prepared, point) == 1) owner = island.owner;
    }
  };

  void add_island(const territory::Outline& outline, territory::Owner owner) {
    std::vector<GEOSGeometry*> rings;
    for (const shapes::Path& ring : outline) {
      const auto size = static_cast<unsigned>(ring.size());
      GEOSCoordSequence* coordinates = GEOSCoordSeq_create_r(context_, size + 1, 2);
      for (unsigned i = 0; i <= size; ++i)
        GEOSCoordSeq_setXY_r(context_, coordinates, i, ring[i % size].x, ring[i % size].y);
      rings.push_back(GEOSGeom_createLinearRing_r(context_, coordinates));
    }
    GEOSGeometry* polygon = GEOSGeom_createPolygon_r(context_, rings[0], rings.data() + 1,
                                                     static_cast<unsigned>(rings.size() - 1));
    islands_.push_back({polygon, GEOSPrepare_r(context_, polygon), owner});
    GEOSSTRtree_insert_r(context_, tree_, polygon, &islands_.back());
  }

  GEOSContextHandle_t context_ = GEOS_init_r();
  GEOSSTRtree* tree_ = GEOSSTRtree_create_r(context_, 10);
  std::deque<Island> islands_;
  std::vector<GEOSGeometry*> points_;
};

template <class Workload>
void time_owner_at(benchmark::State& state, const Workload& workload, Predicate holds) {
  static std::map<const Workload*, GeosMap> made;
  const GeosMap& geos = made.try_emplace(&workload, workload.map, workload.points).first->second;
  for ([[maybe_unused]] auto iteration : state) {
    for (std::size_t i = 0; i < geos.point_count(); ++i) benchmark::DoNotOptimize(geos.owner_at(i, holds));
  }
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(geos.point_count()));
}

template <Predicate Holds>
void on_one_land(benchmark::State& state) {
  time_owner_at(state, homeland(state), Holds);
}

template <Predicate Holds>
void on_played_map(benchmark::State& state) {
  time_owner_at(state, played_map(), Holds);
}

BENCHMARK(on_one_land<GEOSPreparedContains_r>)->Name("territory/owner_at:baseline_geos_contains")->Arg(20000);
BENCHMARK(on_one_land<GEOSPreparedIntersects_r>)
    ->Name("territory/owner_at:baseline_geos_intersects")
    ->Arg(20000);
BENCHMARK(on_one_land<GEOSPreparedIntersects_r>)
    ->Name("large/territory/owner_at:baseline_geos_intersects")
    ->Arg(200000);
BENCHMARK(on_played_map<GEOSPreparedContains_r>)->Name("territory/owner_at_match:baseline_geos_contains");
BENCHMARK(on_played_map<GEOSPreparedIntersects_r>)->Name("territory/owner_at_match:baseline_geos_intersects");

}  // namespace
