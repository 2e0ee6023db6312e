#include "tests/engine/io/reading.hpp"

using namespace hullscope;
using namespace hullscope::testing;

namespace {

void check_points(std::initializer_list<std::string> texts, const Points& expected = {{1.5, 2, -3}, {4, 5.25, 6}}) {
    for (const std::string& text : texts) {
        INFO(text);
        Points pasted;
        CHECK_NOTHROW(pasted = parse_points(text, "clipboard").positions);
        CHECK(pasted == expected);
        CHECK((pasted != expected || load("a.txt", text).positions == expected));
    }
}

} // namespace

TEST_CASE("rows are read with any separator and decimal mark") {
    check_points({"1.5 2 -3\n4 5.25 6", "1.5,2,-3\r\n4,5.25,6\r\n", "1.5, 2, -3,\n4, 5.25, 6,",
                  "1,5;2;-3\n4;5,25;6\n;;\n", "1,5\t2\t-3\n4\t5,25\t6", "1,5 2 -3\n4 5,25 6", "1,5, 2, -3\n4, 5,25, 6",
                  "\"1,5\",\"2\",\"-3\"\n4,\"5,25\",6", "  1.5\t\t2  −3\n\n+4 0.525D+01 6 # last", "1.5 2 -3\n4,5.25,6",
                  "1.5|2|-3\n4|5.25|6", "1.5 2 -3;\n4 5.25 6;"});
    check_points({"\"1,234.5\",2,3", "1.234,5;2;3", "1\u00a0234,5;2;3", "1'234.5;2;3"}, {{1234.5, 2, 3}});
}

TEST_CASE("titles and headers are skipped and say which columns to take") {
    check_points({"Survey of 12 May 2024 (north)\n\nx,y,z\nm,m,m\n1.5,2,-3\n4,5.25,6",
                  "id;Z;name;Y;X\n7;-3;a b;2;1,5\n8;6;\"c;d\";5,25;4",
                  "sep=;\nX [mm];Y [mm];Z [mm]\n1,5;2;-3\n4;5,25;6", "# z y x\n-3 2 1.5\n6 5.25 4",
                  "//Y X Z R\n2 1.5 -3 9\n5.25 4 6 9", "z (m) y (m) x (m)\n-3 2 1.5\n6 5.25 4",
                  "nx,normal_y,posX,pos_y,Position.Z\n0,0,1.5,2,-3\n0,0,4,5.25,6",
                  "Point,Northing,Easting,Elevation\n1,2,1.5,-3\n2,5.25,4,6",
                  "name\tx\ty\tz\n\t1.5\t2\t-3\nb\t4\t5.25\t6", ",0,1,2\n0,1.5,2,-3\n1,4,5.25,6",
                  "P1 1.5 2 -3\nP2 4 5.25 6", "1.5 2 -3 255 0 0\n4 5.25 6 0 255 0", "x y z\n1.5 2 -3\nx y z\n4 5.25 6",
                  "n,x,y,z,note\n-,-,-,-,-\na,1.5,2,-3,\"two\n7,8,9,1\"\nb,4,5.25,6,c\nTotal,5.5,7.25,3",
                  "x,y,z,note\n1.5,2,-3,big\n4,5.25,6", "origin (7, 8, 9)\n1.5 2 -3\n4 5.25 6"});
}

TEST_CASE("a first column that only numbers the rows is not x") {
    const Soup soup = load("a.csv", "1,7,0,0\n2,0,8,0\n3,0,0,9\n4,1,1,1\n");
    CHECK(soup.positions == Points{{7, 0, 0}, {0, 8, 0}, {0, 0, 9}, {1, 1, 1}});
    CHECK(warns(soup, "columns 2, 3 and 4"));
    CHECK(load("a.txt", "101 7.5 0 0\n105 0 8 0\n106 0 0 9\n200 1 1 1\n").positions.at(0) == Vec3(7.5, 0, 0));
    CHECK(load("a.txt", "1 7 0 0\n5 0 8 0\n6 0 0 9\n20 1 1 1\n").positions.at(0) == Vec3(1, 7, 0));
}

TEST_CASE("the counts of PTS and of Qhull's rbox are read and checked") {
    check_points({"2\n1.5 2 -3 -100 1 2 3\n4 5.25 6 -90 1 2 3\n", "1\n1.5 2 -3\n1\n4 5.25 6\n",
                  "3 rbox 2 D3 t1\n2\n1.5 2 -3 \n4 5.25 6 \n", "3\n2\n1.5 2 -3\n4 5.25 6", "3 2\n1.5 2 -3\n4 5.25 6"});
    check_points({"2 rbox 1 D2\n1\n7 8\n"}, {{7, 8, 0}});
    check_refused("a.txt", "4 rbox 1 D4\n1\n1 2 3 4\n", "4 dimensions");
    check_refused("a.pts", "3\n1 2 3\n4 5 6\n", "cut off after 2 of the 3 points");
}

TEST_CASE("a damaged or ambiguous table is refused with its line") {
    check_refused("a.xyz", "1 2 3\n4 5\n7 8 9\n", "a.xyz:2:");
    check_refused("a.xyz", "1 2\n4 5 6\n7 8 9\n", "a.xyz:1:");
    check_refused("a.xyz", "1 2\n4 5\n", "a.xyz:1: a point needs x, y and z");
    check_refused("a.xyz", "1 2 3\n4 5 6 7 8 9\n1 1 1\n", "a.xyz:2: this row has 6 values");
    check_refused("a.csv", "1,n/a,3\n4,5,6\n7,8,9\n", "a.csv:1: 'n/a'");
    check_refused("a.csv", "x,y,z\n#N/A,2,3\n4,5,6\n7,8,9\n", "a.csv:2: '#N/A'");
    check_refused("a.csv", "x,y,z\n,2,3\n4,5,6\n7,8,9\n", "a.csv:2:");
    check_refused("a.csv", "x,y,z\nNaN,2,3\n", "a.csv:2: a coordinate is NaN");
    check_refused("a.csv", "x,y,z\n1,5,2,5,3,5\n", "decimal commas");
    check_refused("a.csv", "x;y;z\n1.5;2;3\n1,234;2;3\n", "a.csv:3: '1,234' is ambiguous");
    check_refused("a.csv", "x,y,time\n1,2,3\n", "no z column");
    check_refused("a.csv", "x1,y1,z1,x2,y2,z2\n1,2,3,4,5,6\n", "more than one");
    check_refused("a.csv", "x,y,z\n", "no rows");
}

TEST_CASE("points are found in code and in what debuggers print") {
    check_points(
        {"{{x=1.5f, y=2, z=-3}, {x=4, y=5.25f, z=6}}", "Vec3(1.5,2,-3),\nVec3(4,5.25,6),",
         "const std::array<glm::vec<3, float>, 2> p3{{{1.5F, 2.f, -3}, /* 7, 8, 9 */ {0x1p2, 5.25, 6}}}; // 2 points",
         "float p[2][3] = {\n1.5, 2, -3,\n4, 5.25, 6\n};", "v.push_back({1.5, 2, -3});\nv.emplace_back(4, 5.25, 6);",
         "$1 = std::vector of length 2, capacity 4 = {{x = 1.5, y = 2, z = -3}, {x = 4, y = 5.25, z = 6}}",
         "{{{x = 1.5, r = 1.5}, {y = 2, g = 2}, {z = -3, b = -3}}, {{x = 4}, {y = 5.25}, {z = 6}}}",
         "(std::vector<V>) p = size=2 {\n [0] = (x = 1.5, y = 2, z = -3)\n [1] = (x = 4, y = 5.25, z = 6)\n}",
         "+\t\t[0]\t{x=1.500 y=2.000 z=-3.000 ...}\tglm::vec<3,float,0>\n+\t\t[1]\t{x=4 y=5.25 z=6 }\tVec3",
         "[0] = {mF32 = 0x7ffe10 {1.5, 2, -3, -3}}\n[1] = {mF32 = 0x7ffe20 {4, 5.25, 6, 6}}",
         "{{pos = {1.5, 2, -3}, normal = {0, 0, 1}}, {pos = {4, 5.25, 6}, normal = {0, 0, 1}}}",
         "X=1.5 Y=2 Z=-3\nX=4 Y=5.25 Z=6", "array([[ 1.5 , 2. , -3. ],\n [4, 5.25e+00, 6]])",
         R"([{"z": -3, "x": 1.5, "y": 2}, {"x": 4, "y": 5.25, "z": 6}])"});
    check_points({"{0.1f, 0.1, 1}"}, {{0.1F, 0.1, 1}});
    CHECK(warns(parse_points("{{1, 2, 3}, {4, 5, 6}...}", "clipboard"), "left points out"));
}

TEST_CASE("code that would be misread is refused") {
    check_refused("a.txt", "{{1, 2, 3},\n{1.0/3, 2, 3}}", "a.txt:2: '/' is not a number");
    check_refused("a.txt", "{{1, 2, 3}, {a, 2, 3}}", "'a' is not a number");
    check_refused("a.txt", "{{1, 2, 3}, {4, 5}}", "these brackets hold 2");
    check_refused("a.txt", "{{1, 2, 3}, {4, 5", "cut off");
    check_refused("a.txt", "{x=1, y=2}, {x=1, y=2, z=3}", "lacks one of");
    check_refused("a.txt", "{x=1, y=2, z=-nan(ind)}", "NaN");
    check_refused("a.txt", std::string(5000, '{'), "levels of brackets");
}

TEST_CASE("a header with more or fewer words than there are columns is lined up") {
    check_points({"\"x\" \"y\" \"z\"\n\"1\" 1.5 2 -3\n\"2\" 4 5.25 6", "   z y x\n0 -3 2 1.5\n1 6 5.25 4",
                  "x,y,z\na,1.5,2,-3\nb,4,5.25,6", "x y z\n1.5 2 -3 9\n4 5.25 6 8",
                  "GPS Time X Y Z\n0.3 1.5 2 -3\n0.7 4 5.25 6", "Y X Z Return Number\n2 1.5 -3 1\n5.25 4 6 1"});
    CHECK(warns(load("a.txt", "GPS Time X Y Z Scan Angle\n0.3 1.5 2 -3 7\n0.7 4 5.25 6 7"), "it was not used"));
}

TEST_CASE("what only looks like a point is left out or warned of") {
    check_points({"0,1,2\n1.5,2.0,-3.0\n4.0,5.25,6.0", "n,x,y,z\na,1.5,2,-3\nb,4,5.25,6\nStd Dev,1,1,1\nCount,2,2,2",
                  "{{1.5f, 2, -3}, {0, 0, 1}},\n{{4, 5.25f, 6}, {0.6f, 0.8f, 0}},"});
    CHECK(load("a.csv", "0,1,2\n3,4,5\n").positions.size() == 2);
    CHECK(load("a.txt", "{{1, 2, 3}, {0, 0, 1}}, {{4, 5, 6}, {0, 0, 2}}").positions.size() == 4);
    CHECK(load("a.csv", "7,1.5,0,0\n2,0,2.5,0\n9,0,0,3.5\n4,1,1,1\n").positions.at(0) == Vec3(1.5, 0, 0));
    CHECK(warns(load("a.txt", "1.5 2 3 4 5\n1 2 3 4 5\n1 2 3 4 5\n"), "only 3 rows"));
    CHECK(warns(load("a.csv", "x,y,z\n\"1,500\",2,\"10,250\"\n"), "may mark thousands"));
    check_refused("a.csv", "x,y,z\n#N/A,#N/A,#N/A\n4,5,6\n7,8,9\n", "a.csv:2: '#N/A'");
    check_refused("a.asc", "ncols 3\nnrows 2\n1 2 3\n4 5 6\n", "height grid");
}
