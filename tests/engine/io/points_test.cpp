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

TEST_CASE("decimal commas that may part x from y are warned of") {
    for (const char* text : {"0,0 4,0", "0,0 4,0\n4,3 0,3", "0,0 4,0 4,3\n0,3 -1,2 -1,1"}) {
        INFO(text);
        CHECK(warns(parse_points(text, "clipboard"), "may part x from y"));
    }
    for (const char* text : {"0,50 4,05\n4,30 0,30", "0,5 4\n4,3 0,3", "0,0;4,0\n4,3;0,3", "x y\n0,0 4,0\n4,3 0,3"}) {
        INFO(text);
        CHECK(parse_points(text, "clipboard").warnings.empty());
    }
}

TEST_CASE("titles and headers are skipped and say which columns to take") {
    check_points(
        {"Survey of 12 May 2024 (north)\n\nx,y,z\nm,m,m\n1.5,2,-3\n4,5.25,6",
         "id;Z;name;Y;X\n7;-3;a b;2;1,5\n8;6;\"c;d\";5,25;4", "sep=;\nX [mm];Y [mm];Z [mm]\n1,5;2;-3\n4;5,25;6",
         "# z y x\n-3 2 1.5\n6 5.25 4", "//Y X Z R\n2 1.5 -3 9\n5.25 4 6 9", "z (m) y (m) x (m)\n-3 2 1.5\n6 5.25 4",
         "nx,normal_y,posX,pos_y,Position.Z\n0,0,1.5,2,-3\n0,0,4,5.25,6",
         "Point,Northing,Easting,Elevation\n1,2,1.5,-3\n2,5.25,4,6", "name\tx\ty\tz\n\t1.5\t2\t-3\nb\t4\t5.25\t6",
         ",0,1,2\n0,1.5,2,-3\n1,4,5.25,6", "P1 1.5 2 -3\nP2 4 5.25 6", "x y z\n1.5 2 -3\nx y z\n4 5.25 6",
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
    check_refused("a.xyz", "1 2 3\n4 5 6 7 8 9\n1 1 1\n", "a.xyz:2: this row has 6 values");
    check_refused("a.csv", "1,n/a,3\n4,5,6\n7,8,9\n", "a.csv:1: 'n/a'");
    check_refused("a.csv", "x,y,z\n#N/A,2,3\n4,5,6\n7,8,9\n", "a.csv:2: '#N/A'");
    check_refused("a.csv", "x,y,z\n,2,3\n4,5,6\n7,8,9\n", "a.csv:2:");
    check_refused("a.csv", "x,y,z\nNaN,2,3\n", "every point has a coordinate that is NaN");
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
    check_refused("a.txt", "{{1, 2, 3}, {4, 5}}", "this row has 2 numbers, but the first has 3");
    check_refused("a.txt", "{{1, 2, 3}, {4, 5", "cut off");
    check_refused("a.txt", "{x=1, y=2}, {x=1, y=2, z=3}", "lacks one of");
    check_refused("a.txt", "{x=1, y=2, z=-nan(ind)}", "NaN");
    check_refused("a.txt", std::string(5000, '{'), "levels of brackets");
}

TEST_CASE("a header with more or fewer words than there are columns is lined up") {
    check_points({"\"x\" \"y\" \"z\"\n\"1\" 1.5 2 -3\n\"2\" 4 5.25 6", "   z y x\n0 -3 2 1.5\n1 6 5.25 4",
                  "x,y,z\na,1.5,2,-3\nb,4,5.25,6", "x y z\n1.5 2 -3 9\n4 5.25 6 8",
                  "GPS Time X Y Z\n0.3 1.5 2 -3\n0.7 4 5.25 6", "Y X Z Return Number\n2 1.5 -3 1\n5.25 4 6 1"});
    CHECK(warns(load("a.txt", "GPS Time X Y Z Scan Angle\n0.3 1.5 2 -3 7\n0.7 4 5.25 6 7\n0.8 1 1 1 7\n0.9 2 1 1 7"),
                "it was not used"));
}

TEST_CASE("what only looks like a point is left out or warned of") {
    check_points({"0,1,2\n1.5,2.0,-3.0\n4.0,5.25,6.0", "n,x,y,z\na,1.5,2,-3\nb,4,5.25,6\nStd Dev,1,1,1\nCount,2,2,2",
                  "{{1.5f, 2, -3}, {0, 0, 1}},\n{{4, 5.25f, 6}, {0.6f, 0.8f, 0}},"});
    CHECK(load("a.csv", "0,1,2\n3,4,5\n").positions.size() == 2);
    CHECK(load("a.txt", "{{1, 2, 3}, {0, 0, 1}}, {{4, 5, 6}, {0, 0, 2}}").positions.size() == 4);
    CHECK(load("a.csv", "7,1.5,0,0\n2,0,2.5,0\n9,0,0,3.5\n4,1,1,1\n").positions.at(0) == Vec3(1.5, 0, 0));
    CHECK(warns(load("a.txt", "1.5 2 3 4\n1 2 3 4\n1 2 3 4\n"), "each row of 4 numbers"));
    CHECK(warns(load("a.txt", "1 0.5 2\n2 1.5 1\n3 7 7\n4 0 0\n"), "may number the rows"));
    CHECK(warns(load("a.txt", "3 2\n0.5 2\n1.5 1\n7 7\n"), "may be the count"));
    CHECK(warns(load("a.txt", "# scale: 0.001\n1 2 3\n"), "was not applied"));
    CHECK(warns(load("a.csv", "x,y,z\n\"1,500\",2,\"10,250\"\n"), "may mark thousands"));
    check_refused("a.csv", "x,y,z\n#N/A,#N/A,#N/A\n4,5,6\n7,8,9\n", "a.csv:2: '#N/A'");
    check_refused("a.asc", "ncols 3\nnrows 2\n1 2 3\n4 5 6\n", "height grid");
}

TEST_CASE("two numbers are a point in the plane") {
    const std::initializer_list<std::string> texts{
        "1.5 2\n4 -5.25\n7 8",
        "1.5,2\n4,-5.25\n7,8",
        "1,5;2\n4;-5,25\n7;8",
        "1,5 2\n4 -5,25\n7 8",
        "1,5, 2,0\n4,0, -5,25\n7,0, 8,0",
        "y,id,x,name\n2,1,1.5,a\n-5.25,2,4,b\n8,3,7,c",
        "# y x\n2 1.5\n-5.25 4\n8 7",
        "     x     y\n0  1.5  2\n1  4 -5.25\n2  7  8",
        ",0,1\n0,1.5,2\n1,4,-5.25\n2,7,8",
        "3\n1.5 2\n4 -5.25\n7 8",
        "A 1.5 2\nB 4 -5.25\nC 7 8",
        "lat,lon\n2,1.5\n-5.25,4\n8,7",
        "     [,1]  [,2]\n[1,]  1.5  2.00\n[2,]  4.0 -5.25\n[3,]  7.0  8.00",
        "1.5 2; 4 -5.25; 7 8",
        "     0     1\n0  1.5  2\n1  4 -5.25\n2  7  8",
        "  speed dist\n1 1.5 2\n2 4 -5.25\n3 7 8",
        "Point 1: 1.5, 2\nPoint 2: 4, -5.25\nPoint 3: 7, 8",
        "points:\n  - [1.5, 2]\n  - [4, -5.25]\n  - [7, 8]",
        "3-element Vector{Vector{Float64}}:\n [1.5, 2]\n [4, -5.25]\n [7, 8]",
        "(gdb) p *points@3\n$1 = {{1.5, 2}, {4, -5.25}, {7, 8}}",
        "const P: [[f32; 2]; 3] = [[1.5, 2.0], [4.0, -5.25], [7.0, 8.0]];",
        "1.5,2;4,-5.25;7,8",
        "P = [1.5, 2; 4, -5.25; 7, 8];",
        "P = [1.5 2 % first\n4 -5.25\n7 8\n];",
        "(1.5, 2), (4, -5.25), (7, 8)",
        "1: (1.5, 2)\n2: (4, -5.25)\n3: (7, 8)",
        "[[ 1.5  2. ]\n [ 4.  -5.25]\n [ 7.   8. ]]",
        "float p[] = {\n1.5f, 2,\n4, -5.25f,\n7, 8\n};",
        "X = np.array([[1.5, 2], [4, -5.25], [7, 8]], dtype=np.float32)",
        "POLYGON ((1.5 2, 4 -5.25,\n7 8))",
        "POINT (1.5 2)\nPOINT (4 -5.25)\nPOINT (7 8)",
        "[\n[\n1.5,\n2\n],\n[\n4,\n-5.25\n],\n[\n7,\n8\n]\n]",
        R"([{"id": 0, "x": 1.5, "y": 2}, {"id": 1, "x": 4, "y": -5.25}, {"id": 2, "x": 7, "y": 8}])",
        R"({"x": [1.5, 4, 7], "y": [2, -5.25, 8]})",
        "xs = np.array([1.5, 4, 7])\nys = np.array([2, -5.25, 8])",
        "x <- c(1.5, 4, 7)\ny <- c(2, -5.25, 8)"};
    check_points(texts, {{1.5, 2, 0}, {4, -5.25, 0}, {7, 8, 0}});
    for (const std::string& text : texts) {
        INFO(text);
        CHECK(parse_points(text, "clipboard").coordinates == 2);
    }
    check_points({"0,0; 4,0; 4,3; 0,3"}, {{0, 0, 0}, {4, 0, 0}, {4, 3, 0}, {0, 3, 0}});
    CHECK(parse_points("1 2 0\n3 4 0", "clipboard").coordinates == 3);
}

TEST_CASE("a row or a bracket or a semicolon delimits a point") {
    check_points({"[1.5 2 -3; 4 5.25 6]", "1.5 2 -3; 4 5.25 6", "[1.5 2 -3 1; 4 5.25 6 1]",
                  "MULTIPOINT Z (1.5 2 -3, 4 5.25 6)", "Vec3(1.5, 2,\n-3), Vec3(4,\n5.25, 6)",
                  "a = (1.5, 2, -3)\nb = (4, 5.25, 6)", "x = [1.5 4];\ny = [2 5.25];\nz = [-3 6];",
                  "[(np.float64(1.5), np.int64(2), np.float32(-3.0)), (np.float64(4.0), float(5.25), 6)]",
                  "0x1.8p+0 0x1p1 -0X1.8P1\n0x4p0 0x1.5p+2 0x1.8p2", "{{0x1.8p0f, 0x1p1, -0x1.8p+1}, {4, 0x1.5p2, 6}}",
                  "[12.00.01:123][ 45]LogTemp: X=1.5 Y=2 Z=-3\n[12.00.02:456][ 46]LogTemp: X=4 Y=5.25 Z=6",
                  "{{x = 1.5, y = 2, z = -3, data = {1.5, 2, -3}}, {x = 4, y = 5.25, z = 6, data = {4, 5.25, 6}}}"});
    check_points({"[np.float32(0.1), np.float64(0.1), 1]"}, {{0.1F, 0.1, 1}});
    const Points four{{1, 2, 3}, {2, 0, 6}, {3, 8, 0}, {4, 1, 1}};
    check_points({"1 2 3 1\n2 0 6 1\n3 8 0 1\n4 1 1 1", "{1, 2, 3, 2, 0, 6, 3,\n8, 0, 4, 1, 1}"}, four);
    check_points({"1.5 2 3 255 0 0\n2 0 6 0 255 0\n3 8 0 0 0 255\n4 1 1 9 9 9",
                  "float v[] = {\n1.5, 2, 3, 0, 1,\n2, 0, 6, 1, 1,\n3, 8, 0, 0, 0,\n4, 1, 1, 1, 0\n};"},
                 {{1.5, 2, 3}, four[1], four[2], four[3]});
    CHECK(load("a.txt", "{\n0,0,0, 1,0,0, 0,1,0,\n0,0,0, 1,0,0, 0,0,7\n}").positions.at(5) == Vec3(0, 0, 7));
    const Soup flat = parse_points("float p[] = {1.5, 2, -3, 4, 5.25, 6};", "clipboard");
    CHECK(flat.positions == Points{{1.5, 2, -3}, {4, 5.25, 6}});
    CHECK(warns(flat, "taken in threes"));
}

TEST_CASE("numbers that belong to no point are refused") {
    for (const std::string factor : {"1.0e+03 *", "0.001", "x 1000", "× 10^3", "Scale factor: 0.001", "scale = 1000"}) {
        check_refused("a.txt", factor + "\n1 2 3\n4 5 6\n", "a.txt:1:");
        check_refused("a.txt", factor + "\n[1 2 3; 4 5 6]\n", "a.txt:1:");
    }
    for (const std::string text :
         {"1000 * [1 2 3; 4 5 6]", "[1 2 3; 4 5 6] / 10", "[1 2 3; 4 5 6] .* s",
          "P = s * np.array([[1, 2, 3], [4, 5, 6]])", "{x = sqrt(2), y = 1, z = 1}", "-vec3(1, 1, 1), vec3(1, 0, 0)",
          "origin + Vec3(1, 2, 3)", "normalize(vec3(1, 1, 1))", "P = [0 1 5; 0 0 1]'",
          "np.array([[0, 1, 5], [0, 0, 1]]).T", "LINESTRING M (1 2 77, 3 4 78)", "{x = 1 / 3, y = 1, z = 1}"}) {
        check_refused("a.txt", text, "expression");
    }
    for (const std::string around :
         {"float p[3][2] = {@};", "vec2 p[] = {@};", "points2d = [@]", "xy = [@]", "// x, y pairs\n{@}",
          R"({"dim": 2, "data": [@]})", "matrix(c(@), ncol = 3)", "[@, 7]"}) {
        check_refused("a.txt", replaced(around, "@", "1, 3, 4, 5, 6, 7"), "does not seem to be x, y, z");
    }
    check_refused("a.txt", "np.array([1, 2, 3, 4, 5, 6]).reshape(-1, 2)", "expression");
    check_refused("a.txt", "[1 2 3 4 5 6; 6 5 4 3 2 1]", "a row may be an axis");
    check_refused("a.txt", "1 2 3 4 5 6\n6 5 4 3 2 1", "a row may be an axis");
    check_refused("a.txt", "1,2 3,4 5,6", "several in the plane");
    check_refused("a.txt", "0,0 4,0 4,3 0,3", "several in the plane");
    check_refused("a.txt", "(1,5; 2,5; 3,5)", "decimal");
    check_refused("a.txt", "(1,50, 2,00)\n(3,00, 4,50)", "decimal");
    check_refused("a.txt", "v = {\n0,0,0, 1,0,0,\n0,1,0, 0,0,1,\n2,0,0, 3,0,0,\n0,2,0, 0,0,2\n}",
                  "may be several points");
    check_refused("a.txt", " [1] 0 0 0 1 0 0\n [7] 0 1 0 0 0 1\n[13] 1 1 1 2 2 2\n[19] 3 1 1 4 2 2", "wrapped");
    for (const std::string point : {"Vec3::ZERO", "{}", "[s, s, s]"}) {
        check_refused("a.txt", "{" + point + ", {1, 0, 0}, {0, 1, 0}}", "has no numbers");
    }
    check_refused("a.txt", R"({"vertices": [[0, 0, 0], [1, 0, 0], [0, 1, 0]], "faces": [[0, 1, 2]]})",
                  "both 'faces' and 'vertices'");
    const std::string two_lists = "f([[0, 0, 0], [9, 0, 0], [0, 9, 0]], [[0, 1, 2], [2, 1, 0]]);";
    check_refused("a.txt", two_lists, "may be faces");
    CHECK(load("a.txt", replaced(two_lists, "[2, 1, 0]", "[2, 1, 9]")).positions.size() == 5);
    check_refused("a.txt", R"([{"x": 1, "y": 2, "elevation": 3}])", "'elevation'");
    check_refused("a.txt", "x = [1, 2, 3]\ny = [4, 5, 6]\nh = [7, 8, 9]", "a.txt:3: these numbers are not labelled");
    check_refused("a.txt", "x = [1, 2, 3]\ny = [4, 5]", "as many values");
    check_refused("a.txt", "1 2 3m\n4 5 6m\n", "'3m' in column 3");
    check_refused("a.txt", "1 2\n3 4\n5 6 7\n", "a.txt:3:");
    check_refused("a.txt", "n/a 1.5\n3 4\n5 6\n", "a.txt:1:");
    check_refused("a.csv", "x,y\nn/a,1\n3,4\n5,6\n", "a.csv:2: 'n/a'");
    check_refused("a.txt", "1 n/a\n3 4\n5 6\n", "a.txt:1:");
}
