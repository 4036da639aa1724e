fn main() {
    sheet_build::watch("assets");
}
