fn main() -> std::process::ExitCode {
    vetta::main()
}
