# The tables that bench/frames prints.
def tenths: . * 10 | round / 10;
def row: "| " + (map(tostring) | join(" | ")) + " |";
def table($head; rows): ($head | row), "|" + ($head | map("---|") | add), (rows | row), "";
def against($peer): "\(.) / \($peer)";

table(
    ["Scene", "Blocks", "Frames a second", "Ratio", "Seconds to load", "MiB"];
    .[] | select(.luanti) | .luanti as $peer | [
        .scene, .distance,
        (.fps | tenths | against($peer.fps | tenths)), (.fps / $peer.fps | tenths),
        (.loaded_s | tenths | against($peer.loaded_s | tenths)),
        (.peak_rss_mib | round | against($peer.client_rss_mib + $peer.server_rss_mib))
    ]
),
table(
    ["Scene", "Blocks", "Median ms", "99th percentile", "Quads drawn", "Meshes, MiB", "Peak MiB", "Seconds to load"];
    .[] | select(.luanti | not) | [
        .scene, .distance, (.median_ms | round), (.p99_ms | round), .quads,
        (.mesh_mib | round), (.peak_rss_mib | round), (.loaded_s | tenths)
    ]
),
(.[0] | (.passes_ms | with_entries(select(.value >= 0.5))) as $passes |
    table(["\(.scene), \(.distance) blocks"] + ($passes | keys_unsorted); ["Mean ms"] + ($passes | map(round)))),
"Drawn by \(.[0].device)."
