//! `completions` and `man`, made from the definition of the arguments.

use std::io::Write;

use anyhow::Result;
use clap::CommandFactory;
use clap_mangen::Man;

use super::Cli;

pub fn completions(shell: clap_complete::Shell) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "pawnpost", &mut script);
    Ok(std::io::stdout().write_all(&script)?)
}

/// One page, with a section for each command in the place of the usual references to further pages.
pub fn man_page() -> Result<()> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let (man, mut page) = (Man::new(command.clone()), Vec::new());
    for section in
        [Man::render_title, Man::render_name_section, Man::render_synopsis_section, Man::render_description_section]
    {
        section(&man, &mut page)?;
    }
    writeln!(page, ".SH COMMANDS")?;
    describe(&command, &mut page)?;
    writeln!(page, ".SH EXIT STATUS\n0 on success, 1 on a failure, 2 on wrong usage.")?;
    writeln!(page, ".SH SEE ALSO\nThe manual in /usr/share/doc/pawnpost.")?;
    Ok(std::io::stdout().write_all(&page)?)
}

fn describe(parent: &clap::Command, page: &mut Vec<u8>) -> Result<()> {
    for command in parent.get_subcommands() {
        writeln!(page, ".SS {}\n.nf", command.get_bin_name().unwrap_or_default())?;
        for line in command.clone().render_help().to_string().lines() {
            writeln!(page, "\\&{}", line.replace('\\', "\\e").replace('-', "\\-"))?;
        }
        writeln!(page, ".fi")?;
        describe(command, page)?;
    }
    Ok(())
}
