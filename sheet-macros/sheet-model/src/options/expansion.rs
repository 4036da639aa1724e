//! What the table of options becomes.

/// Makes `Opt` with a variant for each row, a struct for each stage with a field for each of its
/// rows, and `Options`, which holds those.
macro_rules! options {
    (
        stages {$(
            $(#[$doc:meta])*
            $stage:ident: $struct:ident { $($fields:tt)* } rows {$(
                $variant:ident: $name:ident is $slot:ident($type:ty),
                    help $help:literal,
                    example $example:literal, placeholder $placeholder:literal,
                    under $topic:ident, needs $need:ident, for $kinds:ident, per $scope:ident;
            )*}
        )*}
        levels {$(
            $level:ident: $level_name:ident, help $level_help:literal, example $level_example:literal;
        )*}
    ) => {
        /// One of the options.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Opt {
            $($($variant,)*)*
            $($level,)*
        }

        impl Opt {
            pub const ALL: &[Self] = &[$($(Self::$variant,)*)* $(Self::$level,)*];

            pub fn row(self) -> Row {
                match self {
                    $($(Self::$variant => Row {
                        name: stringify!($name),
                        help: $help,
                        example: $example,
                        placeholder: $placeholder,
                        topic: Topic::$topic,
                        needs: Need::$need,
                        kinds: $kinds,
                        scope: Scope::$scope,
                    },)*)*
                    $(Self::$level => Row {
                        name: stringify!($level_name),
                        help: $level_help,
                        example: $level_example,
                        placeholder: "LINT",
                        topic: Topic::Lints,
                        needs: Need::Nothing,
                        kinds: &Kind::ALL,
                        scope: Scope::Module,
                    },)*
                }
            }
        }

        $(
            $(#[$doc])*
            #[derive(Clone, Debug, Default)]
            pub struct $struct {
                $($fields)*
                $(pub $name: $type,)*
            }

            impl $struct {
                /// It is `false` for another stage's option.
                pub fn is_set(&self, option: Opt) -> bool {
                    match option {
                        $(Opt::$variant => self.$name != <$type>::default(),)*
                        _ => false,
                    }
                }
            }
        )*

        /// A whole call. What parses it and what orders the stages take this; a stage takes its part.
        #[derive(Clone, Debug, Default)]
        pub struct Options {
            $(pub $stage: $struct,)*
            pub module: Option<String>,
            /// Where each input and each option was set, if the caller can point there.
            pub places: Vec<(Blame, Place)>,
            pub levels: Levels,
        }

        impl Options {
            /// Where an option's value goes, and so which kind of value it takes.
            pub fn slot(&mut self, option: Opt) -> Slot<'_> {
                match option {
                    $($(Opt::$variant => Slot::$slot(&mut self.$stage.$name),)*)*
                    $(Opt::$level => Slot::Lints(&mut self.levels, Level::$level),)*
                }
            }

            /// Unsets an option. The levels of lints are kept, since they are only ever added to.
            pub fn clear(&mut self, option: Opt) {
                match option {
                    $($(Opt::$variant => self.$stage.$name = <$type>::default(),)*)*
                    $(Opt::$level => {})*
                }
            }

            pub fn is_set(&self, option: Opt) -> bool {
                match option {
                    $($(Opt::$variant)|* => self.$stage.is_set(option),)*
                    $(Opt::$level => self.levels.has(Level::$level),)*
                }
            }
        }
    };
}

pub(super) use options;
