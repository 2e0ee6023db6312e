#include "tests/engine/collision/bullet_peer.hpp"

#include <BulletCollision/CollisionShapes/btTriangleShape.h>
#include <BulletCollision/NarrowPhaseCollision/btContinuousConvexCollision.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpaPenetrationDepthSolver.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkPairDetector.h>
#include <BulletCollision/NarrowPhaseCollision/btPointCollector.h>
#include <btBulletCollisionCommon.h>

#include <memory>

namespace hullscope::testing {
namespace {

using Peer = std::unique_ptr<btConvexShape>;

btVector3 to_bullet(const Vec3& v) {
    return {v.x, v.y, v.z};
}

btTransform to_bullet(const Pose& pose) {
    const glm::dquat& q = pose.rotation;
    return btTransform({q.x, q.y, q.z, q.w}, to_bullet(pose.position));
}

/// Bullet's boxes and cylinders keep their margin inside their size, and its other shapes outside.
struct MakePeer {
    double margin;

    Peer operator()(const BoxShape& s) const { return std::make_unique<btBoxShape>(to_bullet(s.half_size + margin)); }
    Peer operator()(const SphereShape& s) const { return std::make_unique<btSphereShape>(s.radius + margin); }
    Peer operator()(const CylinderShape& s) const {
        return std::make_unique<btCylinderShape>(to_bullet(Vec3(s.radius, s.half_height, s.radius) + margin));
    }
    Peer operator()(const ConeShape& s) const { return std::make_unique<btConeShape>(s.radius, 2 * s.half_height); }
    Peer operator()(const PlaneShape& /*plane*/) const { throw std::logic_error("Bullet's plane is not convex"); }
    Peer operator()(const CapsuleShape& s) const {
        return std::make_unique<btCapsuleShape>(s.radius + margin, 2 * s.half_height);
    }
    Peer operator()(const TriangleShape& s) const {
        return std::make_unique<btTriangleShape>(to_bullet(s.corners[0]), to_bullet(s.corners[1]),
                                                 to_bullet(s.corners[2]));
    }
    Peer operator()(const HullShape& s) const {
        return std::make_unique<btConvexHullShape>(&s.vertices[0].x, static_cast<int>(s.vertices.size()),
                                                   static_cast<int>(sizeof(Vec3)));
    }
};

Peer peer_of(const Shape& shape) {
    Peer peer = std::visit(MakePeer{shape.margin()}, shape.primitive());
    peer->setMargin(shape.margin()); // spheres and capsules ignore it
    return peer;
}

} // namespace

double bullet_distance(const Body& a, const Body& b) {
    const Peer first = peer_of(*a.shape);
    const Peer second = peer_of(*b.shape);
    btVoronoiSimplexSolver simplex;
    btGjkEpaPenetrationDepthSolver depth;
    btGjkPairDetector::ClosestPointInput input;
    input.m_transformA = to_bullet(a.pose);
    input.m_transformB = to_bullet(b.pose);
    btPointCollector result;
    btGjkPairDetector(first.get(), second.get(), &simplex, &depth).getClosestPoints(input, result, nullptr);
    return result.m_distance;
}

std::optional<double> bullet_time_of_impact(const Body& a, const Body& b) {
    const Peer first = peer_of(*a.shape);
    const Peer second = b.shape->is_plane() ? nullptr : peer_of(*b.shape);
    const btStaticPlaneShape plane({0, 1, 0}, b.shape->margin());
    btVoronoiSimplexSolver simplex;
    btGjkEpaPenetrationDepthSolver depth;
    btContinuousConvexCollision cast = second ? btContinuousConvexCollision(first.get(), second.get(), &simplex, &depth)
                                              : btContinuousConvexCollision(first.get(), &plane);
    btConvexCast::CastResult result;
    const bool hits = cast.calcTimeOfImpact(to_bullet(a.pose), to_bullet(advanced(a.pose, a.velocity, 1)),
                                            to_bullet(b.pose), to_bullet(advanced(b.pose, b.velocity, 1)), result);
    return hits ? std::optional(result.m_fraction) : std::nullopt;
}

} // namespace hullscope::testing
