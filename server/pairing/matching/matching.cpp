#include "matching.hpp"

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

namespace sebaris::pairing {
namespace {

using Graph = lemon::SmartGraph;
using Weights = Graph::EdgeMap<std::int64_t>;

/// A SmartGraph numbers its nodes and edges in the order in which they are added.
Graph::Node node_at(std::size_t index) {
    return Graph::nodeFromId(static_cast<int>(index));
}
Graph::Edge edge_at(std::size_t index) {
    return Graph::edgeFromId(static_cast<int>(index));
}

void fill_graph(Graph& graph, std::size_t nodes, const std::vector<Edge>& edges) {
    graph.reserveEdge(static_cast<int>(edges.size()));
    for (std::size_t node = 0; node < nodes; ++node)
        graph.addNode();
    for (const Edge& edge : edges)
        graph.addEdge(node_at(edge.from), node_at(edge.to));
}

template <typename Algorithm>
Matching match_by(std::size_t nodes, const std::vector<Edge>& edges) {
    Graph graph;
    fill_graph(graph, nodes, edges);
    Weights weights(graph);
    for (std::size_t index = 0; index < edges.size(); ++index)
        weights[edge_at(index)] = edges[index].weight;

    Algorithm algorithm(graph, weights);
    algorithm.run();

    Matching matching;
    for (std::size_t index = 0; index < edges.size(); ++index) {
        if (algorithm.matching(edge_at(index)))
            matching.emplace_back(edges[index].from, edges[index].to);
    }
    return matching;
}

}  // namespace

bool has_perfect_matching(std::size_t nodes, const std::vector<Edge>& edges) {
    Graph graph;
    fill_graph(graph, nodes, edges);

    lemon::MaxMatching<Graph> algorithm(graph);
    algorithm.run();
    return 2 * static_cast<std::size_t>(algorithm.matchingSize()) == nodes;
}

Matching heaviest_perfect_matching(std::size_t nodes, const std::vector<Edge>& edges) {
    return match_by<lemon::MaxWeightedPerfectMatching<Graph, Weights>>(nodes, edges);
}

Matching heaviest_matching(std::size_t nodes, const std::vector<Edge>& edges) {
    return match_by<lemon::MaxWeightedMatching<Graph, Weights>>(nodes, edges);
}

}  // namespace sebaris::pairing
