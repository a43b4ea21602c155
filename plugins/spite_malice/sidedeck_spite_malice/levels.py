"""What can be chosen about a computer player."""

from sidedeck import Option

DIFFICULTY = Option("difficulty", "Difficulty", "Very difficult", ("Easy", "Difficult", "Very difficult"))
SPITE = Option("spite", "Spite", "None", ("None", "Low", "Moderate", "Cut off nose to spite face"))
MALICE = Option("malice", "Malice", "None", ("None", "Mean", "Nasty", "Terrible"))
