#!/bin/sh
# Write the published difficulty curves. Arguments, such as `--jobs 1`, go to every sweep.
# Finished runs and ceilings are cached, so repeating the script resumes it.
set -u
cd "$(dirname "$0")/.." || exit 2
status=0

sweep() {
    file=$1
    shift
    igibench sweep auto gin-cam abmil gmgcn --seeds 3 --save "leaderboard/curves/$file.json" "$@"
    case $? in
        0) ;;
        1) status=1 ;; # A run failed. The curve shows it, and the other sweeps go on.
        *) exit 2 ;;
    esac
}

sweep 1-signal --on sbm-majority --option delta --values 0.25 0.5 1 2 4 \
    --title "Signal strength" \
    --note "delta is the distance between the class means, in standard deviations of the noise." \
    "$@"

sweep 2-labels --on sbm-majority --option labelled --values 0.01 0.03 0.1 0.3 1 \
    --title "Number of labelled graphs" \
    --note "6, 18, 60, 180 or all 600 training graphs show their label. The 200 validation graphs \
always do, and the 200 test graphs stay the same." \
    "$@"

sweep 3-rarity --on sbm-presence --option positive_share --values 0.1 0.25 0.5 0.75 1 \
    --title "Rarity of the positive nodes" \
    --note "positive_share is the positive part of one community of 6 to 14 nodes, in a graph of \
about 65. At 0.1, a positive graph has one positive node." \
    "$@"

sweep 4-homophily --on sbm-heterophily --option homophily --values 0.05 0.3 0.5 0.7 0.95 \
    --title "Homophily" \
    --note "homophily is the share of like neighbours that a node of a graph's smaller class \
expects. Edges say least about class where it is near that class's share of the nodes." \
    "$@"

exit $status
